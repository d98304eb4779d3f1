// What Explain may ask about a story, beyond what its trace holds.

import { featuresOf } from '../src/engine/explanation/features.ts';
import type { Mark } from '../src/engine/model/marks.ts';
import type { Article } from '../src/engine/model/story.ts';
import type { Models } from '../src/engine/model/trained-model.ts';
import { uninterrupted } from '../src/engine/model/work.ts';
import { buildStory } from '../src/engine/text/story.ts';
import { createElectorate, type Electorate } from '../src/engine/voters/index.ts';

const ANSWERS = { features: featuresOf };

export type Topic = keyof typeof ANSWERS;
export type DetailOf<T extends Topic> = Parameters<(typeof ANSWERS)[T]>[1];
export type AnswerTo<T extends Topic> = Awaited<ReturnType<(typeof ANSWERS)[T]>>;

export interface Question<T extends Topic = Topic> {
  readonly topic: T;
  readonly detail: DetailOf<T>;
  readonly articles: readonly Article[];
  /** Absent for a lesson's story, which is told with the shipped models and does not evict the user's. */
  readonly restored?: readonly Mark[];
}

export async function answer(
  { topic, detail, articles, restored }: Question,
  electorateOf: (articles: readonly Article[], restored: readonly Mark[]) => Promise<Electorate>,
  shipped: Models,
): Promise<unknown> {
  const electorate = restored
    ? await electorateOf(articles, restored)
    : createElectorate({ story: await buildStory(articles), models: shipped, checkpoint: uninterrupted });
  return ANSWERS[topic](electorate, detail as never);
}
