import fc from 'fast-check';
import { expect, test } from 'vitest';
import { storyOf } from '../../testing/stories.ts';
import { wordPairs } from './word-pairs.ts';

const sentence = fc
  .array(fc.constantFrom('river', 'rose', 'town', 'fell'), { maxLength: 7 })
  .map((words) => `${['Rain', ...words].join(' ')}.`);

test.each([
  [0, 0],
  [1, 1],
  [1, 3],
])(
  'pairs from %i to %i words apart have one number exactly when their terms are the same',
  (nearest, furthest) =>
    fc.assert(
      fc.asyncProperty(fc.array(sentence, { maxLength: 6 }), async (sentences) => {
        const story = await storyOf([sentences.join(' ')], 'en');
        const plain = story.sentences.map(({ terms }) =>
          terms.flatMap((first, place) =>
            terms.slice(place + nearest, place + furthest + 1).map((second) => `${first} ${second}`),
          ),
        );
        const { numbers, starts, distinctCount } = wordPairs(story, [nearest, furthest]);
        const firstCopies = (pairs) => pairs.map((pair) => pairs.indexOf(pair));

        expect(firstCopies([...numbers])).toEqual(firstCopies(plain.flat()));
        expect(plain.map((_, index) => starts[index + 1] - starts[index])).toEqual(
          plain.map(({ length }) => length),
        );
        expect(distinctCount).toBe(new Set(plain.flat()).size);
        expect(numbers.every((number) => number < distinctCount)).toBe(true);
      }),
    ),
);
