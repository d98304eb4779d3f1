// Rank correlations of two columns of one story.

import { ratio } from '../../features/columns.ts';
import { cosine } from '../../features/embedding.ts';
import { kendallTauOfRanks } from '../../fusion/kendall.ts';
import { rankScores } from '../../fusion/ranking.ts';
import { sum } from './sample.ts';

export type Correlation = (a: Float32Array, b: Float32Array) => number;

export const kendallTau: Correlation = (a, b) =>
  kendallTauOfRanks(rankScores(a, 0).ranks, rankScores(b, 0).ranks) ?? 0;

function centredRanks(column: Float32Array): Float32Array {
  return rankScores(column, 0).ranks.map((rank) => rank - (column.length + 1) / 2);
}

/** Spearman's ρ: Pearson's correlation of the ranks. */
export const spearmanRho: Correlation = (a, b) => cosine(centredRanks(a), centredRanks(b));

function varies(column: Float32Array): boolean {
  return column.some((value) => value !== column[0]);
}

/**
 * Sentences are only ever ranked within a story, so this is a mean over stories, each weighing as much as it has
 * sentences. A story in which a column never varies has no correlation, and is left out.
 */
export function withinStories(
  correlation: Correlation,
  stories: readonly (readonly [Float32Array, Float32Array])[],
): number {
  const varying = stories.filter((columns) => columns.every(varies));
  return ratio(
    sum(varying.map(([a, b]) => a.length * correlation(a, b))),
    sum(varying.map(([a]) => a.length)),
  );
}
