// Majorities between two items at a time (Condorcet 1785). They need not add up to an order.

import type { WeightedRanking } from './rule.ts';

type Rankings = readonly Pick<WeightedRanking, 'weight' | 'ranks'>[];

/** Sums of weights that differ only by rounding are equal: 0.1 + 0.2 draws with 0.3. */
export function marginOf(a: number, b: number): number {
  return Math.abs(a - b) <= 1e-9 * Math.max(a, b) ? 0 : a - b;
}

/** The weight of the voters who rank `item` above `rival`. */
export function support(rankings: Rankings, item: number, rival: number): number {
  let total = 0;
  for (const { weight, ranks } of rankings) if (ranks[item] < ranks[rival]) total += weight;
  return total;
}

/** 1 if `item` beats `rival`, −1 if it loses, and 0 for a draw. */
export function contest(rankings: Rankings, item: number, rival: number): number {
  return Math.sign(marginOf(support(rankings, item, rival), support(rankings, rival, item)));
}

/** The item that beats every other, if there is one. */
export function condorcetWinner(rankings: Rankings): number | undefined {
  const items = [...rankings[0].ranks.keys()];
  // A winner would take the lead when its turn came, and never lose it.
  const leader = items.reduce((ahead, item) => (contest(rankings, item, ahead) > 0 ? item : ahead), 0);
  return items.every((item) => item === leader || contest(rankings, leader, item) > 0) ? leader : undefined;
}

function shortestCycleFrom(
  rankings: Rankings,
  start: number,
  items: readonly number[],
): number[] | undefined {
  // A Map visits what is added while it is iterated, which makes this a breadth-first search.
  const paths = new Map([[start, [start]]]);
  for (const [item, path] of paths) {
    if (contest(rankings, item, start) > 0) return path;
    for (const next of items)
      if (!paths.has(next) && contest(rankings, item, next) > 0) paths.set(next, [...path, next]);
  }
  return undefined;
}

/** Some of `items`, each of which beats the next, while the last beats the first. Earlier items are tried first. */
export function condorcetCycle(rankings: Rankings, items: readonly number[]): number[] | undefined {
  for (const [place, start] of items.entries()) {
    const cycle = shortestCycleFrom(rankings, start, items.slice(place));
    if (cycle) return cycle;
  }
  return undefined;
}
