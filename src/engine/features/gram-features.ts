// What the coverage network sees of each word and bigram of a story. Nothing here depends on a language.

import type { Story } from '../model/story.ts';
import type { Checkpoint } from '../model/work.ts';
import { termCounts } from '../text/counts.ts';
import { createPairNumbering } from '../text/pair-numbering.ts';
import { perSentence, perStory, prepare } from '../text/per-story.ts';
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

const gramsBySentence = perSentence((story, sentence): readonly number[] => {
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

type Reader = (gram: Gram) => number;

const holderCounts = perStory((story) =>
  sumOverHolders(story, new Float64Array(story.sentences.length).fill(1)),
);
const logPositions = (story: Story): number[] => story.sentences.map(({ position }) => Math.log1p(position));

function meanOf(story: Story, values: ArrayLike<number>): Reader {
  const [sums, holders] = [sumOverHolders(story, new Float64Array(values)), holderCounts(story)];
  return ({ index }) => sums[index] / holders[index];
}

function shareWithin(story: Story, places: number): Reader {
  const [counts, { articleCount }] = [articlesWithin(story, places), termCounts(story)];
  return ({ index }) => counts[index] / articleCount;
}

function ofGram(values: Float64Array): Reader {
  return ({ index }) => values[index];
}

/** Picks from the values of a gram's first and last term. */
function ofTerms(pick: (first: number, last: number) => number, values: ArrayLike<number>): Reader {
  return ({ terms }) => pick(values[terms[0]], values[terms[terms.length - 1]]);
}

const stopFlags = (story: Story): number[] => story.terms.map(({ isStop }) => Number(isStop));
const logSentences = (story: Story): Float64Array =>
  new Float64Array(termCounts(story).inSentences).map(Math.log);
const spreads = (story: Story): Float64Array =>
  new Float64Array(termCounts(story).inArticles).map((count) => ratio(count, termCounts(story).articleCount));
const constant = (value: number) => (): number => value;

const FEATURES: Readonly<Record<string, (story: Story) => Reader>> = {
  IsBigram: () => (gram) => gram.terms.length - 1,
  Sentences: (story) => ofGram(holderCounts(story).map(Math.log)),
  Articles: (story) => shareWithin(story, Infinity),
  InFirst: (story) => shareWithin(story, 1),
  InFirstThree: (story) => shareWithin(story, 3),
  BestPosition: (story) => ofGram(leastOverHolders(story, logPositions(story))),
  MeanPosition: (story) => meanOf(story, logPositions(story)),
  Centrality: (story) => meanOf(story, cosineWithStory(story)),
  Quoted: (story) =>
    meanOf(
      story,
      quotations(story).map(({ share }) => share),
    ),
  FirstIsStop: (story) => ofTerms((first) => first, stopFlags(story)),
  LastIsStop: (story) => ofTerms((_, last) => last, stopFlags(story)),
  RarerWord: (story) => ofTerms(Math.min, logSentences(story)),
  CommonerWord: (story) => ofTerms(Math.max, logSentences(story)),
  RarerWordArticles: (story) => ofTerms(Math.min, spreads(story)),
  StorySentences: (story) => constant(Math.log(story.sentences.length)),
  StoryArticles: (story) => constant(Math.log(termCounts(story).articleCount)),
};

export const GRAM_FEATURES: readonly string[] = Object.keys(FEATURES);

const READERS = Object.fromEntries(GRAM_FEATURES.map((name) => [name, perStory(FEATURES[name])]));

export function prepareGrams(story: Story, names: readonly string[], checkpoint: Checkpoint): Promise<void> {
  return prepare(story, checkpoint, [gramsBySentence, quotations, ...names.map((name) => READERS[name])]);
}

/** Returns one row of the named features for each gram. */
export function createGramEncoder(
  story: Story,
  names: readonly string[],
): (grams: readonly Gram[]) => Float32Array {
  const readers = names.map((name) => READERS[name](story));
  return (grams) => {
    const rows = new Float32Array(grams.length * readers.length);
    let cell = 0;
    for (const gram of grams) for (const read of readers) rows[cell++] = read(gram);
    return rows;
  };
}
