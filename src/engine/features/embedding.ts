// Ren et al. 2016, Table 1: Emb(s), the mean word vector, and Emb-Cos(s, s′). GloVe stands in for word2vec.

import type { WordVectors } from '../model/trained-model.ts';
import { ratio } from './columns.ts';

export const EMBEDDING_DIMENSIONS = 50;

/** A word without a vector counts as zeros, as the division by Len(s) implies. */
export function embeddingOf(
  words: readonly string[],
  { dimensions, rows, values, scale }: WordVectors,
): Float32Array {
  const mean = new Float32Array(dimensions);
  for (const word of words) {
    const row = rows.get(word);
    if (row === undefined) continue;
    for (let dimension = 0; dimension < dimensions; dimension++)
      mean[dimension] += values[row * dimensions + dimension];
  }
  for (let dimension = 0; dimension < dimensions; dimension++)
    mean[dimension] = ratio(mean[dimension] * scale, words.length);
  return mean;
}

export function cosine(a: Float32Array, b: Float32Array): number {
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
