// Saves each change at once, reopens the story after a reload, and keeps tabs from writing over each other.

import { nameOf } from '../../formats/article-labels.ts';
import { toStoryData } from '../../formats/story-file.ts';
import { messageOf } from '../clients/connection.ts';
import { acrossReload } from '../storage/across-reload.ts';
import {
  causeOf,
  isFromLaterRelease,
  onOtherTabsChange,
  readLatestRecord,
  readRecord,
  recordOf,
  storyIn,
  writeRecord,
  type StoryRecord,
} from '../storage/database.ts';
import { askToPersist } from '../storage/persistence.ts';
import { newId } from './new-id.ts';
import { currentStory, show, useOpenStory } from './open-story.ts';
import { useStory } from './story.ts';

/** In session storage, so that each tab has its own. */
const OPEN_STORY_KEY = 'nutgraf-open-story';
const UNSAVED_KEY = 'nutgraf-unsaved';
const CONFLICT = 'This story was also changed in another tab. Both are kept, and this one is now a copy.';
const DELETED =
  'This story was deleted in another tab. Unless you save it again, it goes when this tab closes.';

/** A change that the last page in this tab had no time or no room to store. */
interface Unsaved {
  readonly record: StoryRecord;
  readonly attemptedAt?: number;
}

let isChanged = false;
let writing: Promise<void> = Promise.resolve();
/** Of the last write that this tab began. A reload can come between the write and the news of it. */
let attemptedAt: number | undefined;

async function writeOpenStory(): Promise<void> {
  const { id, savedAt: seenAt } = useOpenStory.getState();
  const story = currentStory();
  if (seenAt === undefined && story.articles.length === 0) return;
  const record = recordOf(id, story, seenAt);
  const seen = [seenAt, attemptedAt];
  attemptedAt = record.savedAt;
  const isWritten = await writeRecord(record, seen);
  askToPersist();
  if (useOpenStory.getState().id !== id) return;
  if (!isWritten) {
    useOpenStory.setState({
      id: newId(),
      name: `${nameOf(story)} (copy)`,
      savedAt: undefined,
      notice: CONFLICT,
    });
    return;
  }
  useOpenStory.setState({ savedAt: record.savedAt });
}

/** Changes that come during a write, as from a slider, are saved together by the next. */
async function writeUntilSettled(): Promise<void> {
  try {
    while (isChanged) {
      isChanged = false;
      await writeOpenStory();
    }
    useOpenStory.setState({ status: 'settled' });
  } catch (error) {
    useOpenStory.setState({
      status: 'failed',
      notice: `This story is not saved. ${causeOf(error)}, or export a story file before you close this tab.`,
    });
  }
}

export function save(): void {
  const { status, notice } = useOpenStory.getState();
  if (status === 'opening') return;
  isChanged = true;
  if (status === 'saving') return;
  useOpenStory.setState({ status: 'saving', notice: status === 'failed' ? undefined : notice });
  writing = writeUntilSettled();
}

/** Waits for the last change to be written, and says whether it was. */
export async function isSaved(): Promise<boolean> {
  await writing;
  return useOpenStory.getState().status !== 'failed';
}

function showRecord(record: StoryRecord): void {
  try {
    show(record.id, storyIn(record), record.savedAt);
  } catch (error) {
    useOpenStory.setState({
      notice: `A saved story could not be opened, and is kept under Stories. ${messageOf(error)}`,
    });
  }
}

/** A tab with a change of its own on the way does not follow. Its write finds the conflict. */
async function followOtherTab(id: string): Promise<void> {
  if (id !== useOpenStory.getState().id) return;
  const record = await readRecord(id);
  const open = useOpenStory.getState();
  if (open.id !== id || open.status !== 'settled') return;
  if (!record) useOpenStory.setState({ status: 'failed', notice: DELETED });
  else if (record.savedAt !== open.savedAt) showRecord(record);
}

function hasUnsaved(): boolean {
  const { status } = useOpenStory.getState();
  return status === 'saving' || status === 'failed';
}

function unsavedChange(): Unsaved | undefined {
  const { id, savedAt = 0 } = useOpenStory.getState();
  return hasUnsaved()
    ? { record: { id, savedAt, data: toStoryData(currentStory()) }, attemptedAt }
    : undefined;
}

async function reopen(): Promise<void> {
  const unsaved = acrossReload(UNSAVED_KEY, unsavedChange);
  const lastId = sessionStorage.getItem(OPEN_STORY_KEY);
  useOpenStory.subscribe(({ id }) => sessionStorage.setItem(OPEN_STORY_KEY, id));
  if (unsaved) {
    attemptedAt = unsaved.attemptedAt;
    showRecord(unsaved.record);
    save();
    return;
  }
  const record = await (lastId === null ? readLatestRecord() : readRecord(lastId));
  // The user may have got ahead of the read.
  if (record && useOpenStory.getState().status === 'starting') showRecord(record);
}

export async function keepStories(): Promise<void> {
  useStory.subscribe(save);
  useOpenStory.subscribe(({ name }, before) => {
    if (name !== before.name) save();
  });
  // A read that fails here changes nothing, and the next write reports the store.
  onOtherTabsChange((id) => void Promise.allSettled([followOtherTab(id)]));
  window.addEventListener('beforeunload', (event) => {
    if (hasUnsaved()) event.preventDefault();
  });

  await reopen().catch((error: unknown) => {
    // A store that is only blocked hides no stories, and is reported when there is something to save.
    if (isFromLaterRelease(error)) useOpenStory.setState({ notice: `${causeOf(error)}.` });
  });
  if (useOpenStory.getState().status === 'starting') useOpenStory.setState({ status: 'settled' });
}
