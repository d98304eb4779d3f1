import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPairNumbering } from './pair-numbering.ts';

test('pairs are numbered in the order that they are first seen', () => {
  const part = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer());
  fc.assert(
    fc.property(fc.array(fc.tuple(part, part), { maxLength: 200, size: 'max' }), (pairs) => {
      const distinct = [...new Set(pairs.map(String))];
      const numberOf = createPairNumbering(distinct.length);
      expect(pairs.map((pair) => numberOf(...pair))).toEqual(
        pairs.map((pair) => distinct.indexOf(String(pair))),
      );
    }),
  );
});
