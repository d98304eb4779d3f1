import './app.css';
import './ui/ui.css';
import './stories/stories.css';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { loaded } from '../formats/loaded.ts';
import { Desk } from './desk/Desk.tsx';
import { Masthead } from './Masthead.tsx';
import { useView } from './route.ts';
import { StoryBar } from './stories/StoryBar.tsx';
import { DropTarget } from './ui/DropTarget.tsx';
import { ErrorBoundary } from './ui/ErrorBoundary.tsx';
import { pressShortcut } from './ui/press-shortcut.ts';

const VIEWS = {
  desk: Desk,
  explain: lazy(async () => ({ default: (await loaded(import('./explain/Explain.tsx'))).Explain })),
  lab: lazy(async () => ({ default: (await loaded(import('./lab/Lab.tsx'))).Lab })),
};

export function App(): ReactNode {
  const view = useView();
  const Page = VIEWS[view];
  useEffect(() => {
    window.addEventListener('keydown', pressShortcut);
    return () => window.removeEventListener('keydown', pressShortcut);
  }, []);

  return (
    <>
      <Masthead view={view} />
      <StoryBar />
      <ErrorBoundary key={view}>
        <Suspense>
          <Page />
        </Suspense>
      </ErrorBoundary>
      <DropTarget />
    </>
  );
}
