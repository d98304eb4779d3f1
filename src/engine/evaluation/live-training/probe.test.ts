import { expect, test } from 'vitest';
import '../../../testing/backend.ts';
import { linearNetwork } from '../../../testing/models.ts';
import { influenceOf, lossOf } from './probe.ts';

const example = (features, label) => ({ features: Float32Array.from(features), label });
// Len has a standard deviation of 2, and the labels have a variance of 4.
const PROBE = {
  features: ['Stop', 'Len'],
  examples: [example([9, 1], 1), example([9, 5], 5)],
  pairs: [example([0, 4], 1), example([0, -1], 1)],
};
const HALF = { features: ['Len'], weights: [0.5], bias: 0 };

test('squared error is a share of the labels’ variance, and features are found by name', async () => {
  const loss = (0.5 ** 2 + 2.5 ** 2) / 2 / 4;
  expect(await lossOf({ kind: 'linear', ...HALF }, PROBE)).toBeCloseTo(loss);
  expect(await lossOf(linearNetwork('sr', { Len: 0.5 }), PROBE)).toBeCloseTo(loss);
});

test('the SVM loses what each pair lacks of a margin of 1', async () => {
  expect(await lossOf({ kind: 'svm', ...HALF }, PROBE)).toBe((0 + 1.5) / 2);
});

test('a feature’s influence is its weight, or in a network what one standard deviation adds', async () => {
  expect(await influenceOf({ kind: 'linear', ...HALF }, 'Len', PROBE)).toBe(0.5);
  expect(await influenceOf(linearNetwork('sr', { Len: 3 }), 'Len', PROBE)).toBeCloseTo(3 * 2);
  expect(await influenceOf({ kind: 'linear', ...HALF }, 'Stop', PROBE)).toBeUndefined();
});
