import { useEffect, useRef, useState, type ReactNode } from 'react';
import { isPersistent } from '../storage/persistence.ts';
import { backupText, restoreBackup } from '../stores/backup.ts';
import { eraseEverything } from '../stores/erase.ts';
import { download } from '../ui/download.ts';

const QUESTION =
  'Delete every story, trained model and setting that Nutgraf keeps in this browser? This cannot be undone.';

/** What concerns all stories at once. `run` reports a failure and lists the stories again. */
export function Safekeeping({ run }: { run: (action: Promise<void>) => void }): ReactNode {
  const [isKept, setIsKept] = useState<boolean>();
  const [news, setNews] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void isPersistent().then(setIsKept), []);

  /** Shows `meanwhile`, and then what the action says. */
  function report(meanwhile: string, action: Promise<string>): void {
    setNews(meanwhile);
    run(action.finally(() => setNews('')).then(setNews));
  }

  async function backUp(): Promise<string> {
    // Sweden writes a date as ISO does.
    const name = `Nutgraf backup ${new Date().toLocaleDateString('sv')}`;
    download(name, '.json', await backupText(), 'application/json');
    return 'The backup is among your downloads. It holds every article in full, but no models: export those in the Lab.';
  }

  async function restore(file: File): Promise<string> {
    const { added, known } = await restoreBackup(file);
    return `Stories restored: ${added}.${known > 0 ? ` Already here: ${known}.` : ''}`;
  }

  function erase(): void {
    if (!confirm(QUESTION)) return;
    report(
      'Deleting… If this stays, close Nutgraf’s other tabs.',
      eraseEverything().then(() => ''),
    );
  }

  return (
    <div className="safekeeping">
      <p className="hint">
        Stories are kept in this browser only.{' '}
        {isKept === true && 'It has agreed to keep them until you clear its site data.'}
        {isKept === false && 'It has not promised to keep them, so back them up now and then.'}
      </p>
      <div className="actions">
        <button type="button" className="small" onClick={() => report('Backing up…', backUp())}>
          Back up all stories
        </button>
        <button type="button" className="small" onClick={() => picker.current?.click()}>
          Restore a backup
        </button>
        <button type="button" className="quiet" onClick={erase}>
          Delete everything
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json"
        hidden
        onChange={({ target }) => {
          const file = target.files?.item(0);
          if (file) report('Restoring…', restore(file));
          target.value = '';
        }}
      />
      <p className="hint" role="status">
        {news}
      </p>
    </div>
  );
}
