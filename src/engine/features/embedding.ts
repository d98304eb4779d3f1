// Ren et al. 2016, Table 1: Emb(s), the mean word vector, and Emb-Cos(s, s′). GloVe stands in for word2vec.

import type { WordVectors } from '../model/trained-model.ts';
import { ratio } from './columns.ts';

export const EMBEDDING_DIMENSIONS = 50;

/** A word without a vector counts as zeros, as the division by Len(s) implies. */
export function embeddingOf(
  words: readonly string[],
  { dimensions, rows, values, scale }: WordVectors,
): Float32Array {
  const sums = new Array<number>(dimensions).fill(0);
  for (const word of words) {
    const row = rows.get(word);
    if (row === undefined) continue;
    for (let dimension = 0, cell = row * dimensions; dimension < dimensions; dimension++)
      sums[dimension] += values[cell++];
  }
  return new Float32Array(sums.map((sum) => ratio(sum * scale, words.length)));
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
