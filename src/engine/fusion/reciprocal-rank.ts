// Reciprocal rank fusion (Cormack, Clarke and Büttcher 2009): rank r earns 1 / (k + r). A small k makes the top
// places count for much more than the rest, and a large one approaches Borda.

import { forListed, summing } from './rule.ts';

export const DEFAULT_K = 60;

export const reciprocalRank = summing((ranking, { k = DEFAULT_K }) =>
  forListed(ranking, (item) => 1 / (k + ranking.ranks[item])),
);
