// Median rank (Fagin, Kumar and Sivakumar 2003): the rank that half of the weight gives or betters. One voter's
// extreme opinion cannot move it. A median of m earns c − (m − 1) points, so that more is better.

import { marginOf } from './head-to-head.ts';
import type { FusionRule, WeightedRanking } from './rule.ts';

/** Where the weight splits exactly in half, the mean of the ranks on either side. */
export function medianRankOf(rankings: readonly WeightedRanking[], item: number): number {
  const sorted = rankings.toSorted((a, b) => a.ranks[item] - b.ranks[item]);
  const half = sorted.reduce((sum, { weight }) => sum + weight, 0) / 2;
  const reachingHalf = (inOrder: readonly WeightedRanking[]): number => {
    let seen = 0;
    return (inOrder.find(({ weight }) => marginOf((seen += weight), half) >= 0) ?? inOrder[0]).ranks[item];
  };
  return (reachingHalf(sorted) + reachingHalf(sorted.toReversed())) / 2;
}

export const medianRank: FusionRule = {
  points(rankings) {
    const count = rankings[0].ranks.length;
    return new Float64Array(count).map((_, item) => count - (medianRankOf(rankings, item) - 1));
  },
};
