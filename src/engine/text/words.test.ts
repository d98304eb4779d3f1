import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stemmerFor } from './stems.ts';
import { stopWordsFor } from './stop-words.ts';
import { countWords, tokenize } from './words.ts';

test('words are lower case and keep their marks in any script', () => {
  expect(tokenize('The U.S.-led café')).toEqual(['the', 'u', 's', 'led', 'café']);
  expect(tokenize('नदी में बाढ़।')).toEqual(['नदी', 'में', 'बाढ़']);
});

test('a budget counts by white space, or by dictionary where a script has none', () => {
  expect(countWords('A U.S.-led convoy  left.')).toBe(4);
  expect(countWords('市長は学校を閉鎖した。')).toBeGreaterThanOrEqual(5);
  expect(countWords(' ')).toBe(0);
});

test('forms of a word share a stem', () => {
  expect(['floods', 'flooded', 'flooding'].map(stemmerFor('en'))).toEqual(['flood', 'flood', 'flood']);
  expect(['escuela', 'escuelas'].map(stemmerFor('es'))).toEqual(['escuel', 'escuel']);
  expect(stemmerFor('vi')('sông')).toBe('sông');
});

test('stop words leave the words that news is made of', () => {
  const english = stopWordsFor('en');
  expect(['the', 'of', 'she', 'fire', 'bill', 'million'].filter((word) => english.has(word))).toEqual([
    'the',
    'of',
    'she',
  ]);
  expect(stopWordsFor('zh').has('的')).toBe(true);
  expect(stopWordsFor('xx').size).toBe(0);
});

test('the shortcuts for plain text give what the Unicode patterns do', () => {
  const unit = fc.constantFrom(...'aZ9 ’—\u00a0\u2003\u2028\n.ª²éK');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 6 }), (text) => {
      expect(countWords(text)).toBe(text.match(/\S+/g)?.length ?? 0);
      expect(tokenize(text)).toEqual(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);
    }),
    { numRuns: 2000 },
  );
});
