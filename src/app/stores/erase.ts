// "Delete everything". The app's own files stay, so that it still works offline.

import { deleteDB } from 'idb';
import { acrossReload } from '../storage/across-reload.ts';
import { isSaved } from './autosave.ts';
import { setPasted } from './intake.ts';
import { newId } from './new-id.ts';
import { blankStory, show, useOpenStory } from './open-story.ts';

const ERASED = 'Everything was deleted: your stories, your models and your settings.';

const otherTabs = new BroadcastChannel('nutgraf-erased');
let isErased = false;

/** Other apps may share the origin, as on GitHub Pages. */
function isOurs(name: string): boolean {
  return name.startsWith('nutgraf');
}

/** A new page is the one sure way to empty every store and worker. */
function startAfresh(): void {
  show(newId(), blankStory());
  setPasted('');
  for (const storage of [localStorage, sessionStorage])
    for (const key of Object.keys(storage).filter(isOurs)) storage.removeItem(key);
  isErased = true;
  location.replace(location.pathname);
}

export async function eraseEverything(): Promise<void> {
  await isSaved();
  const names = (await indexedDB.databases()).map(({ name }) => name ?? '');
  await Promise.all(names.filter(isOurs).map((name) => deleteDB(name)));
  otherTabs.postMessage('erased');
  startAfresh();
}

export function followErasure(): void {
  otherTabs.addEventListener('message', startAfresh);
  if (acrossReload('nutgraf-erased', () => isErased || undefined)) useOpenStory.setState({ notice: ERASED });
}
