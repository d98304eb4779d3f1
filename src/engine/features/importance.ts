// Ren et al. 2016, Table 1: the sentence importance features, apart from the embedding. The paper's stories all
// have about ten articles. Ours have one to hundreds, so the frequencies are relative to the story.

import { stopFlags, termCounts } from '../text/counts.ts';
import { perStory } from '../text/per-story.ts';
import { columnOf, meanOverWords, type Column } from './columns.ts';

export const IMPORTANCE_FEATURES = ['Len', 'Position', 'Stop', 'TF', 'DF'] as const;

export interface TermWeights {
  /** GTF(w): log(1 + count), as a share of that of the story's commonest content word. */
  readonly frequency: Float32Array;
  /** DF(w): the share of the articles that have the word. */
  readonly spread: Float32Array;
}

/** Stop words weigh nothing, or "the" would decide every mean. */
export const termWeights = perStory((story): TermWeights => {
  const { inStory, inArticles, articleCount } = termCounts(story);
  const ofContent = (counts: Int32Array): Int32Array =>
    counts.map((count, term) => (story.terms[term].isStop ? 0 : count));
  const counts = ofContent(inStory);
  const highest = counts.reduce((a, b) => Math.max(a, b), 1);
  return {
    frequency: new Float32Array(counts).map((count) => Math.log1p(count) / Math.log1p(highest)),
    spread: new Float32Array(ofContent(inArticles)).map((count) => count / articleCount),
  };
});

export const importanceFeatures = perStory(
  (story): Readonly<Record<(typeof IMPORTANCE_FEATURES)[number], Column>> => {
    const { frequency, spread } = termWeights(story);
    return {
      Len: columnOf(story, ({ terms }) => terms.length),
      // log k for the kth sentence: first or second matters, fortieth or fiftieth does not.
      Position: columnOf(story, ({ position }) => Math.log1p(position)),
      Stop: meanOverWords(story, stopFlags(story)),
      TF: meanOverWords(story, frequency),
      DF: meanOverWords(story, spread),
    };
  },
);
