import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../clients/connection.ts';
import { causeOf } from '../storage/database.ts';
import {
  bringBack,
  deleteStory,
  duplicateStory,
  listStories,
  openStory,
  renameStory,
  useDeleted,
} from '../stores/library.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useKeptFocus } from '../ui/use-kept-focus.ts';
import { entryOf, matches, type Entry } from './entries.ts';
import { Safekeeping } from './Safekeeping.tsx';
import { StoryRow } from './StoryRow.tsx';

function problemOf(error: unknown): string {
  return error instanceof DOMException ? `${causeOf(error)}, and try again.` : messageOf(error);
}

async function listEntries(): Promise<Entry[]> {
  return (await listStories()).map(entryOf);
}

export function StoriesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [entries, setEntries] = useState<Entry[]>();
  const [query, setQuery] = useState('');
  const [problem, setProblem] = useState<string>();
  const keepFocus = useKeptFocus();
  const found = entries?.filter((entry) => matches(entry, query));
  const lastDeleted = useDeleted((deleted) => deleted.at(-1));
  const fail = (error: unknown): void => setProblem(problemOf(error));

  useEffect(() => void listEntries().then(setEntries, fail), []);

  /** An action that fails halfway may have changed the list too. */
  function run(action: Promise<void>): void {
    setProblem(undefined);
    action.catch(fail).then(listEntries).then(setEntries, fail);
  }

  return (
    <Dialog title="Stories" onClose={onClose}>
      {(close) => (
        <div className="stories" onFocus={keepFocus}>
          <input
            type="search"
            aria-label="Search stories"
            placeholder="Search names and articles"
            dir="auto"
            spellCheck={false}
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
          {problem && (
            <p className="notice problem" role="alert">
              {problem}
            </p>
          )}
          {lastDeleted && (
            <div className="notice" role="status">
              <p>
                Deleted <bdi>{entryOf(lastDeleted).name}</bdi>.
              </p>
              <button type="button" onClick={() => run(bringBack(lastDeleted))}>
                Bring it back
              </button>
            </div>
          )}
          <ul>
            {found?.map((entry) => (
              <StoryRow
                key={entry.record.id}
                entry={entry}
                onOpen={() => void openStory(entry.record).then(close, fail)}
                onRename={(name) => run(renameStory(entry.record, name))}
                onDuplicate={() => run(duplicateStory(entry.record))}
                onDelete={() => run(deleteStory(entry.record))}
              />
            ))}
          </ul>
          <p className="empty" role="status">
            {found?.length === 0 &&
              (entries?.length === 0
                ? 'No stories yet. Add an article, and its story saves itself.'
                : 'No story has all of those words. Try fewer.')}
          </p>
          <Safekeeping run={run} />
        </div>
      )}
    </Dialog>
  );
}
