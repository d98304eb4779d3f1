// Plurality: each ballot has one vote, for its first place. Items that tie for first split it.

import { forListed, summing } from './rule.ts';

export const plurality = summing((ranking) => {
  const first = ranking.ranks.reduce((a, b) => Math.min(a, b), Infinity);
  const sharers = ranking.ranks.filter((rank) => rank === first).length;
  return forListed(ranking, (item) => (ranking.ranks[item] === first ? 1 / sharers : 0));
});
