import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { expect, test } from 'vitest';
import { editDistanceFrom } from './edit-distance.ts';

test('it equals the library’s distance, over several blocks and for one pattern after another', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '’', '😀'), maxLength: 150, size: 'max' });
  fc.assert(
    fc.property(text, fc.array(text), (pattern, others) => {
      expect(others.map(editDistanceFrom(pattern))).toEqual(others.map((other) => distance(pattern, other)));
    }),
  );
});
