// What the user does with whole stories.

import { create } from 'zustand';
import { nameOf } from '../../formats/article-labels.ts';
import type { DeskStory } from '../../formats/story-file.ts';
import {
  deleteRecord,
  readRecord,
  readRecords,
  recordOf,
  restoreRecord,
  storyIn,
  writeRecord,
  type StoryRecord,
} from '../storage/database.ts';
import { isSaved, save } from './autosave.ts';
import { newId } from './new-id.ts';
import { blankStory, setName, show, useOpenStory } from './open-story.ts';

/** Stories deleted in this tab can be brought back until it is closed or reloaded. The last is the latest. */
export const useDeleted = create<readonly StoryRecord[]>(() => []);

async function mayLeave(): Promise<boolean> {
  return (await isSaved()) || confirm('This story could not be saved, and will be lost. Leave it anyway?');
}

function isOpen(id: string): boolean {
  return useOpenStory.getState().id === id;
}

export async function listStories(): Promise<StoryRecord[]> {
  await isSaved();
  return readRecords();
}

/** The new story is stored once the user changes it. */
export async function startStory(story = blankStory()): Promise<void> {
  if (await mayLeave()) show(newId(), story);
}

/** Always as a new story, so that an old file cannot replace later work. */
export async function importStory(story: DeskStory): Promise<void> {
  if (!(await mayLeave())) return;
  show(newId(), story);
  save();
}

export async function openStory(listed: StoryRecord): Promise<void> {
  if (isOpen(listed.id) || !(await mayLeave())) return;
  const record = (await readRecord(listed.id)) ?? listed;
  show(record.id, storyIn(record), record.savedAt);
}

export async function renameStory(listed: StoryRecord, name: string): Promise<void> {
  if (isOpen(listed.id)) {
    setName(name);
    return;
  }
  const record = (await readRecord(listed.id)) ?? listed;
  await writeRecord(recordOf(record.id, { ...storyIn(record), name }, record.savedAt), [record.savedAt]);
}

export async function duplicateStory(record: StoryRecord): Promise<void> {
  const story = storyIn(record);
  await writeRecord(recordOf(newId(), { ...story, name: `${nameOf(story)} (copy)` }));
}

export async function deleteStory(record: StoryRecord): Promise<void> {
  await isSaved();
  await deleteRecord(record.id);
  useDeleted.setState((deleted) => [...deleted, record], true);
  if (isOpen(record.id)) show(newId(), blankStory());
}

export async function bringBack(record: StoryRecord): Promise<void> {
  await restoreRecord(record);
  useDeleted.setState((deleted) => deleted.filter((other) => other !== record), true);
}
