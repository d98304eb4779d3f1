import { expect, test } from 'vitest';
import { detectLanguage, parseLanguage } from './language.ts';

test.each([
  ['en', 'The river flooded the old town on Sunday, and the mayor closed two schools.'],
  ['en', 'Giovanni Bellini and Luca Moretti are in Napoli for the talks.'],
  ['es', 'El río inundó el casco antiguo el domingo y la alcaldesa cerró dos escuelas.'],
  ['de', 'Der Fluss überschwemmte am Sonntag die Altstadt, und zwei Schulen blieben geschlossen.'],
  ['fr', 'La rivière a inondé la vieille ville dimanche et la mairie a fermé deux écoles.'],
  ['el', 'Το ποτάμι πλημμύρισε την παλιά πόλη την Κυριακή.'],
  ['ja', '日曜日に川があふれ、市は二つの学校を閉鎖した。'],
  [
    'nl',
    'Het is in de stad nog niet bekend of hij er was, want we had men over het water in al die jaren niets verteld.',
  ],
  ['en', '12 34'],
  ['en', ''],
])('%s: %s', (language, text) => {
  expect(detectLanguage(text)).toBe(language);
});

test.each([
  ['EN', 'en'],
  ['pt-BR', 'pt'],
  [' de_AT ', 'de'],
  ['eng', 'en'],
])('the tag %j means %s', (tag, language) => {
  expect(parseLanguage(tag)).toBe(language);
});

test('a name is not a tag', () => {
  expect(() => parseLanguage('English')).toThrow('"English" is not a language code');
});
