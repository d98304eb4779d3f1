// Voters score in units of their own, so scores must be brought to one scale before they are added.

import type { Normalization } from '../model/method.ts';
import { isListed, type Share } from './rule.ts';

export const DEFAULT_NORMALIZATION: Normalization = 'min-max';

type Scale = (scores: Float32Array, areAllTied: boolean) => (score: number) => number;

const lowest = (values: Float32Array): number => values.reduce((a, b) => Math.min(a, b), Infinity);
const total = (values: Float32Array, of: (value: number) => number): number =>
  values.reduce((sum, value) => sum + of(value), 0);

const SCALES: Readonly<Record<Normalization, Scale>> = {
  'min-max'(scores, areAllTied) {
    const least = lowest(scores);
    const most = scores.reduce((a, b) => Math.max(a, b), -Infinity);
    return (score) => (areAllTied ? 1 : (score - least) / (most - least));
  },
  sum(scores, areAllTied) {
    const least = lowest(scores);
    const whole = total(scores, (score) => score - least);
    return (score) => (areAllTied ? 1 / scores.length : (score - least) / whole);
  },
  'z-score'(scores, areAllTied) {
    const mean = total(scores, (score) => score) / scores.length;
    const deviation = Math.sqrt(total(scores, (score) => (score - mean) ** 2) / scores.length);
    return (score) => (areAllTied ? 0 : (score - mean) / deviation);
  },
  none: () => (score) => score,
};

/** Scales the scores that are on the ballot. An item that is not gets 0, or the lowest score if that is less. */
export const normalizedScores: Share = (ranking, { normalization = DEFAULT_NORMALIZATION }) => {
  const onBallot = (_: number, item: number): boolean => isListed(ranking, item);
  const scores = ranking.scores.filter(onBallot);
  const scale = SCALES[normalization](scores, new Set(ranking.ranks.filter(onBallot)).size <= 1);
  const floor = scores.length === 0 ? 0 : Math.min(0, scale(lowest(scores)));
  return new Float64Array(ranking.scores).map((score, item) =>
    onBallot(score, item) ? scale(score) : floor,
  );
};
