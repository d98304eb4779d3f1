// Kemeny 1959: the order that goes against the fewest of the voters' pairwise preferences. Finding it is NP-hard, so
// this works through every subset of a few items. Place r earns c − (r − 1) points. Where several orders are equally
// good, an item gets the mean of its points in them, so that the order of the input decides nothing.

import { marginOf, support } from './head-to-head.ts';
import type { FusionRule, WeightedRanking } from './rule.ts';

/** The best ways to order a subset of the items. */
interface BestOrders {
  /** The weight of the preferences that each goes against. */
  readonly cost: number;
  readonly count: number;
  /** Each item's points, summed over the orders. */
  readonly points: Float64Array;
}

/** The weight of the preferences that an order goes against. */
export function disagreement(rankings: readonly WeightedRanking[], order: readonly number[]): number {
  return order
    .flatMap((item, place) => order.slice(place + 1).map((below) => support(rankings, below, item)))
    .reduce((sum, weight) => sum + weight, 0);
}

export const kemeny = {
  mostItems: 10,
  points(rankings) {
    const items = [...rankings[0].ranks.keys()];
    const against = items.map((item) => items.map((rival) => support(rankings, rival, item)));
    // Indexed by subset, with one bit for each item.
    const best: BestOrders[] = [{ cost: 0, count: 1, points: new Float64Array(items.length) }];

    for (let subset = 1; subset < 2 ** items.length; subset++) {
      const members = items.filter((item) => subset & (1 << item));
      // A best order is some member on top of a best order of the rest.
      const options = members.map((top) => {
        const rest = best[subset ^ (1 << top)];
        return { top, rest, cost: members.reduce((sum, below) => sum + against[top][below], rest.cost) };
      });
      const cost = Math.min(...options.map((option) => option.cost));
      const points = new Float64Array(items.length);
      let count = 0;
      for (const { top, rest } of options.filter((option) => marginOf(option.cost, cost) === 0)) {
        for (const item of members)
          points[item] += item === top ? rest.count * members.length : rest.points[item];
        count += rest.count;
      }
      best.push({ cost, count, points });
    }
    const { count, points } = best[best.length - 1];
    return points.map((sum) => sum / count);
  },
} satisfies FusionRule;
