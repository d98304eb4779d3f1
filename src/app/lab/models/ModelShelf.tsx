import { useEffect, useRef, type ReactNode } from 'react';
import { timeLabel } from '../../../formats/article-labels.ts';
import { useOwnModel } from '../../stores/own-model.ts';
import { RowAction } from '../../ui/RowAction.tsx';
import { useKeptFocus } from '../../ui/use-kept-focus.ts';
import { FileButton } from '../fields.tsx';
import { Problem } from '../RunStatus.tsx';
import {
  bringBack,
  deleteModel,
  exportModel,
  importModel,
  listModels,
  useShelf,
  type ShelfEntry,
} from './shelf.ts';

function ModelRow({ entry }: { entry: ShelfEntry }): ReactNode {
  const { record, name, own, problem } = entry;
  const { file } = record;
  const isInUse = useOwnModel(({ inUse }) => inUse?.id === record.id);
  return (
    <li>
      <h3 dir="auto">{name}</h3>
      <p className="hint">
        {isInUse && <strong>In use · </strong>}
        {own ? `${own.model.kind} · ${timeLabel(new Date(Number(record.savedAt)).toISOString())}` : problem}
      </p>
      <div className="row-actions">
        {own && (
          <RowAction
            label={isInUse ? 'Stop using' : 'Use'}
            subject={name}
            onClick={() => useOwnModel.setState({ inUse: isInUse ? undefined : own })}
          />
        )}
        {typeof file === 'string' && (
          <RowAction label="Export" subject={name} onClick={() => exportModel(name, file)} />
        )}
        <RowAction label="Delete" subject={name} onClick={() => void deleteModel(entry)} />
      </div>
    </li>
  );
}

export function ModelShelf(): ReactNode {
  const { entries, deleted, news, problem } = useShelf();
  const keepFocus = useKeptFocus();
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    void listModels();
    return useShelf.subscribe(({ asksAttention }) => {
      if (asksAttention) section.current?.scrollIntoView();
    });
  }, []);

  return (
    <section ref={section} className="shelf" aria-labelledby="shelf-heading" onFocus={keepFocus}>
      <div className="section-head">
        <h2 id="shelf-heading" className="kicker">
          Your models
        </h2>
        <FileButton label="Import a model" accept=".json" onChoose={(file) => void importModel(file)} />
      </div>
      <Problem>{problem}</Problem>
      <p className="hint" role="status">
        {news}{' '}
        {deleted && (
          <button type="button" className="link action" onClick={() => void bringBack(deleted)}>
            Bring it back
          </button>
        )}
      </p>
      <ul>
        {entries?.map((entry) => (
          <ModelRow key={entry.record.id} entry={entry} />
        ))}
      </ul>
      {entries?.length === 0 && (
        <p className="hint">None yet. Train one, or import a file from “nutgraf train”.</p>
      )}
    </section>
  );
}
