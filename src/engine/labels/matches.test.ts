import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countGrams, countHits } from '../rouge/rouge-n.ts';
import { tokenizerFor } from '../rouge/tokens.ts';
import { hitsAmong, placedGrams } from './matches.ts';

function marked(text, other, n, language = 'en') {
  const [grams, others] = [text, other].map((one) => placedGrams(one, n, tokenizerFor(language)));
  return hitsAmong(grams, others).map(({ start, end }) => `${start} ${text.slice(start, end)}`);
}

test('a bigram is marked as it is written, across punctuation and whatever its endings', () => {
  expect(marked('Crews, closing ports, left.', 'The crew closed a port.', 2)).toEqual(['0 Crews, closing']);
});

test('a word matches only as often as the other text has it', () => {
  expect(marked('The fire, the port, the town.', 'The end of the day.', 1)).toEqual(['0 The', '10 the']);
});

test('words are found in a script without spaces', () => {
  expect(marked('港口发生火灾。', '昨天发生火灾。', 2, 'zh')).toEqual(['2 发生火灾']);
});

test('there are as many marks as ROUGE counts hits', () => {
  const pieces = [
    'fire',
    'Fires',
    'port',
    'naïve',
    'İzmir',
    'cafe\u0301',
    '1,200',
    'it’s',
    'пожар',
    '港口',
    '火灾',
    '—',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(text, text, fc.constantFrom(1, 2), fc.constantFrom('en', 'fr', 'zh'), (a, b, n, language) => {
      const [ours, theirs] = [a, b].map((one) => countGrams(tokenizerFor(language)(one), n));
      expect(marked(a, b, n, language)).toHaveLength(countHits(ours, [theirs]));
    }),
  );
});
