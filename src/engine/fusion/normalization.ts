// Voters score in units of their own, so scores must be brought to one scale before they are added.

import type { Counting, Normalization } from '../model/method.ts';
import { isListed, type Share, type WeightedRanking } from './rule.ts';

export const DEFAULT_NORMALIZATION: Normalization = 'min-max';

/** A score is normalized as (score − origin) / unit. */
export interface Scale {
  readonly origin: number;
  readonly unit: number;
}

const lowest = (values: Float32Array): number => values.reduce((a, b) => Math.min(a, b), Infinity);
const highest = (values: Float32Array): number => values.reduce((a, b) => Math.max(a, b), -Infinity);
const total = (values: Float32Array, of: (value: number) => number): number =>
  values.reduce((sum, value) => sum + of(value), 0);

const SCALES: Readonly<Record<Normalization, (scores: Float32Array) => Scale>> = {
  'min-max': (scores) => ({ origin: lowest(scores), unit: highest(scores) - lowest(scores) }),
  sum(scores) {
    const origin = lowest(scores);
    return { origin, unit: total(scores, (score) => score - origin) };
  },
  'z-score'(scores) {
    const mean = total(scores, (score) => score) / scores.length;
    return { origin: mean, unit: Math.sqrt(total(scores, (score) => (score - mean) ** 2) / scores.length) };
  },
  none: () => ({ origin: 0, unit: 1 }),
};

/** From the scores that are on the ballot. Where they all tie there is no spread to divide by, and no scale. */
export function scaleOf(
  ranking: WeightedRanking,
  { normalization = DEFAULT_NORMALIZATION }: Counting,
): Scale | undefined {
  const onBallot = (_: number, item: number): boolean => isListed(ranking, item);
  const ranks = ranking.ranks.filter(onBallot);
  const areAllTied = ranks.every((rank) => rank === ranks[0]);
  return areAllTied && normalization !== 'none'
    ? undefined
    : SCALES[normalization](ranking.scores.filter(onBallot));
}

/** An item that is not on the ballot gets 0, or the lowest normalized score if that is less. */
export const normalizedScores: Share = (ranking, counting) => {
  const { scores, listed = scores.length } = ranking;
  const scale = scaleOf(ranking, counting);
  const whenTied =
    counting.normalization === 'sum' ? 1 / listed : counting.normalization === 'z-score' ? 0 : 1;
  const normalized = new Float64Array(scores).map((score) =>
    scale ? (score - scale.origin) / scale.unit : whenTied,
  );
  const floor = normalized.reduce(
    (least, value, item) => (isListed(ranking, item) ? Math.min(least, value) : least),
    0,
  );
  return normalized.map((value, item) => (isListed(ranking, item) ? value : floor));
};
