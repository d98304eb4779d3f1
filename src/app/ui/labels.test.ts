import { expect, test } from 'vitest';
import { lengthLabel } from './labels.ts';

test.each([
  [1, '4 words'],
  [1500, '6,000 words'],
  [30_800, 'about 120,000 words'],
])('%i sentences of four words are “%s”', (count, label) => {
  expect(lengthLabel('The ferry sails again. '.repeat(count))).toBe(label);
});
