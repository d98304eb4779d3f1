import type { Gain, Gains } from '../../../engine/explanation/redundancy.ts';
import { best } from '../../../engine/text/best.ts';

/**
 * The chosen sentence that matters most to another: the one that sets its minimum, or, for a method that takes no
 * minimum, the one that it shares most words with.
 */
export function closestTo(
  gains: readonly Gains[],
  sentence: number,
  chosen: readonly number[],
  takesMinimum: boolean,
): Gain | undefined {
  const beside =
    gains.find((row) => row.sentence === sentence)?.beside.filter(({ given }) => chosen.includes(given)) ??
    [];
  // Until the answer for this step has come, some are missing.
  if (beside.length < chosen.length) return undefined;
  return best(beside, ({ value, sharedCount }) => (takesMinimum ? -value : sharedCount));
}
