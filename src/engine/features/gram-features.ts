// What the coverage network sees of each word and bigram of a story. Nothing here depends on a language.

import type { Story } from '../model/story.ts';
import { termCounts } from '../text/counts.ts';
import { createPairNumbering } from '../text/pair-numbering.ts';
import { perSentence, perStory } from '../text/per-story.ts';
import { quotations } from '../text/quotations.ts';
import { ratio } from './columns.ts';
import { cosineWithStory } from './tf-isf.ts';

export interface Gram {
  /** Its place among the story's grams. */
  readonly index: number;
  /** One term for a word, two for a bigram. */
  readonly terms: readonly number[];
}

export interface StoryGrams {
  readonly grams: readonly Gram[];
  /** For each sentence, indices into the grams, each once. */
  readonly bySentence: readonly (readonly number[])[];
}

const gramIndex = perStory((story) => ({
  // The words come first, so a word's index is that of its term.
  grams: story.terms.map((_, term): Gram => ({ index: term, terms: [term] })),
  numberOf: createPairNumbering(termCounts(story).wordTotal),
  lastHolder: new Int32Array(termCounts(story).wordTotal).fill(-1),
}));

export const gramsBySentence = perSentence((story, sentence): readonly number[] => {
  const { grams, numberOf, lastHolder } = gramIndex(story);
  const { terms } = story.sentences[sentence];
  const own = [...termCounts(story).bags[sentence].terms];
  for (let place = 1; place < terms.length; place++) {
    const bigram = numberOf(terms[place - 1], terms[place]);
    const index = story.terms.length + bigram;
    if (index === grams.length) grams.push({ index, terms: [terms[place - 1], terms[place]] });
    if (lastHolder[bigram] !== sentence) own.push(index);
    lastHolder[bigram] = sentence;
  }
  return own;
});

export function storyGrams(story: Story): StoryGrams {
  return { bySentence: gramsBySentence(story), grams: gramIndex(story).grams };
}

/** For each gram, the sum of a value over the sentences that have it. */
function sumOverHolders(story: Story, values: ArrayLike<number>): Float64Array {
  const { grams, bySentence } = storyGrams(story);
  const sums = new Float64Array(grams.length);
  bySentence.forEach((own, sentence) => {
    for (const gram of own) sums[gram] += values[sentence];
  });
  return sums;
}

/** For each gram, the number of articles that have it within so many sentences of the top. */
function articlesWithin(story: Story, places: number): Int32Array {
  const { grams, bySentence } = storyGrams(story);
  const counts = new Int32Array(grams.length);
  const lastArticle = new Int32Array(grams.length).fill(-1);
  story.sentences.forEach(({ article, position }, sentence) => {
    if (position >= places) return;
    for (const gram of bySentence[sentence]) {
      if (lastArticle[gram] !== article) counts[gram]++;
      lastArticle[gram] = article;
    }
  });
  return counts;
}

function leastOverHolders(story: Story, values: ArrayLike<number>): Float64Array {
  const { grams, bySentence } = storyGrams(story);
  const least = new Float64Array(grams.length).fill(Infinity);
  bySentence.forEach((own, sentence) => {
    for (const gram of own) least[gram] = Math.min(least[gram], values[sentence]);
  });
  return least;
}

function featuresOf(story: Story): Record<string, (gram: Gram) => number> {
  const { inSentences, inArticles, articleCount } = termCounts(story);
  const holders = sumOverHolders(story, new Float64Array(story.sentences.length).fill(1));
  const logPosition = new Float64Array(story.sentences.map(({ position }) => Math.log1p(position)));
  const bestPosition = leastOverHolders(story, logPosition);
  const firstTerm = ({ terms }: Gram): number => terms[0];
  const lastTerm = ({ terms }: Gram): number => terms[terms.length - 1];
  const meanOf = (values: ArrayLike<number>): ((gram: Gram) => number) => {
    const sums = sumOverHolders(story, new Float64Array(values));
    return ({ index }) => sums[index] / holders[index];
  };
  const shareWithin = (places: number): ((gram: Gram) => number) => {
    const counts = articlesWithin(story, places);
    return ({ index }) => counts[index] / articleCount;
  };
  const logSentences = new Float64Array(inSentences).map(Math.log);
  const [logStorySentences, logStoryArticles] = [story.sentences.length, articleCount].map(Math.log);

  return {
    IsBigram: ({ terms }) => terms.length - 1,
    Sentences: ({ index }) => Math.log(holders[index]),
    Articles: shareWithin(Infinity),
    InFirst: shareWithin(1),
    InFirstThree: shareWithin(3),
    BestPosition: ({ index }) => bestPosition[index],
    MeanPosition: meanOf(logPosition),
    Centrality: meanOf(cosineWithStory(story)),
    Quoted: meanOf(quotations(story).map(({ share }) => share)),
    FirstIsStop: (gram) => Number(story.terms[firstTerm(gram)].isStop),
    LastIsStop: (gram) => Number(story.terms[lastTerm(gram)].isStop),
    RarerWord: (gram) => Math.min(logSentences[firstTerm(gram)], logSentences[lastTerm(gram)]),
    CommonerWord: (gram) => Math.max(logSentences[firstTerm(gram)], logSentences[lastTerm(gram)]),
    RarerWordArticles: (gram) =>
      ratio(Math.min(inArticles[firstTerm(gram)], inArticles[lastTerm(gram)]), articleCount),
    StorySentences: () => logStorySentences,
    StoryArticles: () => logStoryArticles,
  };
}

export const GRAM_FEATURES: readonly string[] = Object.keys(
  featuresOf({ articles: [], language: 'en', sentences: [], skipped: [], terms: [] }),
);

/** Returns one row of the named features for each gram. */
export function createGramEncoder(
  story: Story,
  names: readonly string[],
): (grams: readonly Gram[]) => Float32Array {
  const features = featuresOf(story);
  const readers = names.map((name) => features[name]);
  return (grams) => {
    const rows = new Float32Array(grams.length * readers.length);
    let cell = 0;
    for (const gram of grams) for (const read of readers) rows[cell++] = read(gram);
    return rows;
  };
}
