import { expect, test } from 'vitest';
import { LONGEST_SENTENCE } from './cut.ts';
import { readText } from './read.ts';

const sentencesOf = (text) => readText(text, 'en').sentences.map(({ start, end }) => text.slice(start, end));

test('a sentence of the greatest length stays whole', () => {
  const text = `${'a '.repeat(LONGEST_SENTENCE / 2 - 1)}a.`;
  expect(sentencesOf(text)).toEqual([text]);
});

test.each([
  ['words are cut at spaces', 'seven 7 '.repeat(3000).trim(), ' '],
  ['a line with no spaces is cut anywhere', 'a'.repeat(2_000_000), ''],
  ['a run of full stops is cut', '.'.repeat(100_000), ''],
  ['no character is cut in two', `a${'𠮷'.repeat(5000)}`, ''],
])('%s', (_, text, gap) => {
  const pieces = sentencesOf(text);
  expect(pieces.join(gap)).toBe(text);
  expect(pieces.filter((piece) => [...piece].length > LONGEST_SENTENCE || /\p{Cs}/u.test(piece))).toEqual([]);
});

test.each([
  ['aGVsbG8', 'fragment'],
  ['渡轮恢复服务', undefined],
])('an endless run of %s is skipped as %s', (unit, skipped) => {
  expect(readText(unit.repeat(1000), 'en').sentences[0].skipped).toBe(skipped);
});
