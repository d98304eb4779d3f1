import { ArrowDown, ArrowUp, Equal, GripVertical, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { TypedBallot } from '../../../formats/ballots/ballot.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { ItemName } from '../ItemLabel.tsx';
import type { Item } from '../items.ts';
import { shown } from '../numbers.ts';
import { VoterName } from '../VoterName.tsx';
import type { VoterLook } from '../voters.ts';
import { moved, tiesWithAbove, withItem, without, withTieToggled } from './edit-ballot.ts';

interface Props {
  readonly ballot: TypedBallot;
  readonly look: VoterLook;
  readonly items: readonly Item[];
  readonly onChange: (ballot: TypedBallot) => void;
}

export function BallotCard({ ballot, look, items, onChange }: Props): ReactNode {
  const { name, weight, isScored, entries } = ballot;
  const [dragged, setDragged] = useState<string>();
  const unlisted = items.filter((item) => !entries.some((entry) => entry.item === item.name));

  function dragOver(to: number): void {
    const from = entries.findIndex(({ item }) => item === dragged);
    if (from >= 0 && from !== to) onChange(moved(ballot, from, to));
  }

  /** A row that moves in the page loses the focus. */
  function moveByButton(button: HTMLElement, from: number, to: number): void {
    if (to < 0 || to >= entries.length) return;
    flushSync(() => onChange(moved(ballot, from, to)));
    button.focus();
  }

  return (
    <div className="ballot" role="group" aria-label={`Ballot of ${name}`}>
      <h3>
        <VoterName look={look} /> {weight !== 1 && <span className="hint">weight {weight}</span>}
      </h3>
      <ol onDragOver={(event) => dragged !== undefined && event.preventDefault()}>
        {entries.map(({ item, score }, place) => (
          <li
            key={item}
            draggable
            data-dragged={item === dragged}
            data-tied={tiesWithAbove(entries, place)}
            onDragStart={({ dataTransfer }) => {
              // Safari starts no drag without data.
              dataTransfer.setData('application/x-ballot-item', item);
              setDragged(item);
            }}
            onDragEnter={() => dragOver(place)}
            onDragEnd={() => setDragged(undefined)}
          >
            <GripVertical size={14} aria-hidden />
            <span className="entry">
              <ItemName item={items.find((one) => one.name === item) as Item} />{' '}
              {isScored && <span className="hint">{shown(score)}</span>}
            </span>
            {!isScored && place > 0 && (
              <IconButton
                icon={Equal}
                label={`Tie ${item} with the one above`}
                aria-pressed={tiesWithAbove(entries, place)}
                onClick={() => onChange(withTieToggled(ballot, place))}
              />
            )}
            <IconButton
              icon={ArrowUp}
              label={`Move ${item} up`}
              isUnavailable={place === 0}
              onClick={({ currentTarget }) => moveByButton(currentTarget, place, place - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label={`Move ${item} down`}
              isUnavailable={place === entries.length - 1}
              onClick={({ currentTarget }) => moveByButton(currentTarget, place, place + 1)}
            />
            <IconButton
              icon={X}
              label={`Leave ${item} out`}
              isUnavailable={entries.length === 1}
              onClick={() => entries.length > 1 && onChange(without(ballot, place))}
            />
          </li>
        ))}
      </ol>
      {unlisted.map(({ name: item }) => (
        <button key={item} type="button" className="quiet" onClick={() => onChange(withItem(ballot, item))}>
          Add <bdi>{item}</bdi>
        </button>
      ))}
    </div>
  );
}
