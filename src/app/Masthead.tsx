import { useState, type ReactNode } from 'react';
import { OfflineStatus } from './offline/OfflineStatus.tsx';
import { ROUTES, type View } from './route.ts';
import { startStory } from './stores/library.ts';
import { StoriesDialog } from './stories/StoriesDialog.tsx';
import { shortcutProps } from './ui/shortcuts.ts';
import { ShortcutsDialog } from './ui/ShortcutsDialog.tsx';

const LABELS: Readonly<Record<View, string>> = { desk: 'Desk', explain: 'Explain', lab: 'Lab' };

export function Masthead({ view }: { view: View }): ReactNode {
  const [dialog, setDialog] = useState<'stories' | 'shortcuts'>();
  const close = (): void => setDialog(undefined);

  async function start(): Promise<void> {
    location.hash = ROUTES.desk;
    await startStory();
    document.getElementById('paste')?.focus();
  }

  return (
    <header className="masthead">
      <h1>Nutgraf</h1>
      <nav aria-label="Views">
        {(Object.keys(LABELS) as View[]).map((name) => (
          <a key={name} href={ROUTES[name]} aria-current={view === name ? 'page' : undefined}>
            {LABELS[name]}
          </a>
        ))}
      </nav>
      <OfflineStatus />
      <div className="actions">
        <button type="button" onClick={() => void start()}>
          New story
        </button>
        <button type="button" {...shortcutProps('stories')} onClick={() => setDialog('stories')}>
          Stories
        </button>
        <button
          type="button"
          className="quiet"
          {...shortcutProps('help')}
          onClick={() => setDialog('shortcuts')}
        >
          Shortcuts
        </button>
      </div>
      {dialog === 'stories' && <StoriesDialog onClose={close} />}
      {dialog === 'shortcuts' && <ShortcutsDialog onClose={close} />}
    </header>
  );
}
