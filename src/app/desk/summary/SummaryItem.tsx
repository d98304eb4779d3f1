import { ArrowDown, ArrowUp, Ban, ChevronDown, GripVertical, Pin } from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';
import { outletOf } from '../../../formats/article-labels.ts';
import { isRightToLeft } from '../../../formats/exports/brief.ts';
import { moveSentence, setExcluded, setPinned } from '../../stores/marks.ts';
import type { Result } from '../../stores/result.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { SentenceButton } from '../../ui/SentenceButton.tsx';
import { shortcutProps } from '../../ui/shortcuts.ts';
import { supportLabel, Versions } from './Versions.tsx';

interface Props {
  readonly result: Result;
  readonly place: number;
  readonly isSelected: boolean;
  readonly isPinned: boolean;
}

const DRAGGED_PLACE = 'application/x-nutgraf-place';

export function SummaryItem({ result, place, isSelected, isPinned }: Props): ReactNode {
  const sentence = result.summary[place];
  const others = supportLabel(result, result.review.support[place]);
  const [showsVersions, setShowsVersions] = useState(false);
  const [isDropTarget, setIsDropTarget] = useState(false);

  function startDrag({ dataTransfer, currentTarget }: DragEvent): void {
    dataTransfer.setData(DRAGGED_PLACE, String(place));
    dataTransfer.setDragImage(currentTarget.closest('li') ?? currentTarget, 0, 0);
  }

  function acceptDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(DRAGGED_PLACE)) return;
    event.preventDefault();
    setIsDropTarget(true);
  }

  return (
    <li
      data-shortcut-scope
      data-selected={isSelected}
      data-drop-target={isDropTarget}
      data-right-to-left={isRightToLeft(sentence.text)}
      onDragEnter={acceptDrag}
      onDragOver={acceptDrag}
      onDragLeave={() => setIsDropTarget(false)}
      onDrop={({ dataTransfer }) => {
        setIsDropTarget(false);
        if (dataTransfer.types.includes(DRAGGED_PLACE))
          moveSentence(result, Number(dataTransfer.getData(DRAGGED_PLACE)), place);
      }}
    >
      <SentenceButton result={result} sentence={sentence} isSelected={isSelected} />
      <div className="provenance">
        <p>
          <bdi className="outlet">{outletOf(result.articles[sentence.article])}</bdi>{' '}
          {others && (
            <button
              type="button"
              className="quiet others"
              aria-expanded={showsVersions}
              {...shortcutProps('versions')}
              onClick={() => setShowsVersions(!showsVersions)}
            >
              {others}
              <ChevronDown size={14} aria-hidden />
            </button>
          )}
        </p>
        <div className="tools">
          <IconButton
            icon={Pin}
            label="Pin"
            shortcut="pin"
            aria-pressed={isPinned}
            onClick={() => setPinned(result, sentence, !isPinned)}
          />
          <IconButton
            icon={Ban}
            label="Exclude"
            shortcut="exclude"
            onClick={() => setExcluded(result, sentence, true)}
          />
          <IconButton
            icon={ArrowUp}
            label="Move up"
            shortcut="up"
            isUnavailable={place === 0}
            onClick={() => moveSentence(result, place, place - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label="Move down"
            shortcut="down"
            isUnavailable={place === result.summary.length - 1}
            onClick={() => moveSentence(result, place, place + 1)}
          />
          <span className="grip" title="Drag to move" draggable onDragStart={startDrag}>
            <GripVertical size={16} aria-hidden />
          </span>
        </div>
      </div>
      {others && showsVersions && <Versions result={result} place={place} />}
    </li>
  );
}
