// Ren et al. 2016, Table 1: Emb(s), the mean word vector, and Emb-Cos(s, s′). GloVe stands in for word2vec.

import type { RankedSentence, Story } from '../model/story.ts';
import type { WordVectors } from '../model/trained-model.ts';
import { ratio } from './columns.ts';

export const EMBEDDING_DIMENSIONS = 50;
const NO_ROW = -1;

/** Finds the words of a sentence among the vectors. That is slow, so each term remembers its last spelling's row. */
function createRowFinder({ terms }: Story, { rows }: WordVectors): (sentence: RankedSentence) => number[] {
  const lastSpellings = terms.map(() => '');
  const lastRows = new Int32Array(terms.length);
  return ({ words, terms: own }) =>
    own.map((term, place) => {
      if (lastSpellings[term] !== words[place]) lastRows[term] = rows.get(words[place]) ?? NO_ROW;
      lastSpellings[term] = words[place];
      return lastRows[term];
    });
}

/** A word without a vector counts as zeros, as the division by Len(s) implies. */
function meanVector(rows: readonly number[], { dimensions, values, scale }: WordVectors): Float32Array {
  const starts = rows.filter((row) => row !== NO_ROW).map((row) => row * dimensions);
  const mean = new Float32Array(dimensions);
  for (let dimension = 0; dimension < dimensions; dimension++) {
    let sum = 0;
    for (const start of starts) sum += values[start + dimension];
    mean[dimension] = ratio(sum * scale, rows.length);
  }
  return mean;
}

/** Computes a sentence's embedding when it is first asked for. */
export function createEmbedder(story: Story, vectors: WordVectors): (sentence: number) => Float32Array {
  const rowsOf = createRowFinder(story, vectors);
  const embeddings = story.sentences.map((): Float32Array | undefined => undefined);
  return (sentence) => (embeddings[sentence] ??= meanVector(rowsOf(story.sentences[sentence]), vectors));
}

export function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let product = 0;
  let aSquares = 0;
  let bSquares = 0;
  for (let index = 0; index < a.length; index++) {
    product += a[index] * b[index];
    aSquares += a[index] ** 2;
    bSquares += b[index] ** 2;
  }
  return ratio(product, Math.sqrt(aSquares * bSquares));
}
