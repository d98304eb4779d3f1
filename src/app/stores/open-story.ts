// Which story is on the Desk, and whether the browser's store has caught up with it.

import { create } from 'zustand';
import { DEFAULT_METHOD } from '../../engine/selection/methods.ts';
import type { DeskStory } from '../../formats/story-file.ts';
import { newId } from './new-id.ts';
import { change, contentOf, NO_CONTENT, openContent, useStory } from './story.ts';

interface OpenStory {
  readonly id: string;
  readonly name: string;
  /** Of the stored record that the Desk started from or last wrote. */
  readonly savedAt?: number;
  /** While it is 'opening', what changes in the stores is no edit and is not saved. */
  readonly status: 'starting' | 'opening' | 'settled' | 'saving' | 'failed';
  /** Why it could not be saved or opened, or why it became a copy. */
  readonly notice?: string;
}

export const useOpenStory = create<OpenStory>(() => ({ id: newId(), name: '', status: 'starting' }));

export function currentStory(): DeskStory {
  return { name: useOpenStory.getState().name, ...contentOf(useStory.getState()) };
}

/** It keeps the length and the attributions, which are habits of the user. */
export function blankStory(): DeskStory {
  return {
    name: '',
    ...NO_CONTENT,
    settings: { ...useStory.getState().settings, focus: '', method: DEFAULT_METHOD, vote: {} },
  };
}

/** A newer state of the story that is open is a step, so that this tab's Undo is not lost. */
export function show(id: string, story: DeskStory, savedAt?: number): void {
  const isSame = id === useOpenStory.getState().id;
  useOpenStory.setState({ id, name: story.name, savedAt, status: 'opening', notice: undefined });
  if (isSame) change('Changed in another tab', () => contentOf(story), true);
  else openContent(story);
  useOpenStory.setState({ status: 'settled' });
}

export function setName(name: string): void {
  useOpenStory.setState({ name });
}

export function dismissNotice(): void {
  useOpenStory.setState({ notice: undefined });
}
