import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { SavedAt, type StoryRecord } from '../../formats/backup-file.ts';
import { fromStoryData, toStoryData, type DeskStory } from '../../formats/story-file.ts';

export type { StoryRecord };

interface Schema extends DBSchema {
  stories: { key: string; value: StoryRecord; indexes: { savedAt: number } };
}

const otherTabs = new BroadcastChannel('nutgraf-stories');
let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => (connection = undefined);
  const opening = (connection ??= openDB<Schema>('nutgraf', 1, {
    upgrade: (db) => db.createObjectStore('stories', { keyPath: 'id' }).createIndex('savedAt', 'savedAt'),
    // Nobody can upgrade or delete the database while this tab holds it open.
    blocking: () => void opening.then((db) => db.close()).then(forget),
    terminated: forget,
  }));
  opening.catch(forget);
  return opening;
}

export function isFromLaterRelease(error: unknown): boolean {
  return error instanceof Error && error.name === 'VersionError';
}

/** Why the store failed and what to do, without the last full stop. */
export function causeOf(error: unknown): string {
  if (isFromLaterRelease(error))
    return 'A newer Nutgraf keeps the stories here, and they are safe. Update this one';
  return error instanceof Error && error.name === 'QuotaExceededError'
    ? 'The browser has no room left. Delete some stories'
    : 'The browser does not let Nutgraf store anything here. Allow site data';
}

/** Damage outside the story must not hide it. */
function mended(record: Partial<StoryRecord>): StoryRecord {
  const { id = '', savedAt, data = null } = record;
  return { id, savedAt: v.is(SavedAt, savedAt) ? savedAt : 0, data };
}

export function storyIn({ data }: StoryRecord): DeskStory {
  return fromStoryData(data, 'This story');
}

export function recordOf(id: string, story: DeskStory, lastSavedAt = 0): StoryRecord {
  return { id, savedAt: Math.max(Date.now(), lastSavedAt + 1), data: toStoryData(story) };
}

/** The latest first. */
export async function readRecords(): Promise<StoryRecord[]> {
  return (await (await database()).getAll('stories')).map(mended).sort((a, b) => b.savedAt - a.savedAt);
}

export async function readRecord(id: string): Promise<StoryRecord | undefined> {
  const record = await (await database()).get('stories', id);
  return record && mended(record);
}

export async function readLatestRecord(): Promise<StoryRecord | undefined> {
  const { store } = (await database()).transaction('stories');
  const latest = await store.index('savedAt').openCursor(null, 'prev');
  return latest ? mended(latest.value) : undefined;
}

/** Says whether it wrote. It does not if the stored record has a `savedAt` that the caller has not `seen`. */
export async function writeRecord(
  record: StoryRecord,
  seen: readonly (number | undefined)[] = [],
): Promise<boolean> {
  const transaction = (await database()).transaction('stories', 'readwrite');
  const write = async (): Promise<boolean> => {
    const stored = await transaction.store.get(record.id);
    if (stored && !seen.includes(mended(stored).savedAt)) return false;
    await transaction.store.put(record);
    return true;
  };
  const [isWritten] = await Promise.all([write(), transaction.done]);
  otherTabs.postMessage(record.id);
  return isWritten;
}

export async function deleteRecord(id: string): Promise<void> {
  await (await database()).delete('stories', id);
  otherTabs.postMessage(id);
}

export async function restoreRecord(record: StoryRecord): Promise<void> {
  await (await database()).put('stories', record);
}

export function onOtherTabsChange(listener: (id: string) => void): void {
  otherTabs.addEventListener('message', ({ data }: MessageEvent<string>) => listener(data));
}
