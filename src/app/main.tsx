import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { followInstallOffers, takeOpenedFiles, takeSharedText } from './offline/installed.ts';
import { keepOffline } from './offline/release.ts';
import { keepStories } from './stores/autosave.ts';
import { guardPasteBox } from './stores/intake.ts';
import { followInput } from './stores/result.ts';

followInput();
guardPasteBox();
void keepStories().then(takeOpenedFiles);
takeSharedText();
followInstallOffers();
if (import.meta.env.PROD) keepOffline();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
