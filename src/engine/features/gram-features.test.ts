import { expect, test } from 'vitest';
import { storyOf } from '../../testing/stories.ts';
import { gramShares } from '../labels/gram-share.ts';
import { gramFeatures } from './gram-features.ts';
import { termsOfGrams } from './story-grams.ts';

const story = await storyOf(['Fire hit. Port shut.', '“Port shut.”']);
const gramOf = (within, text) =>
  termsOfGrams(within).findIndex((terms) => terms.map((term) => within.terms[term].text).join(' ') === text);

async function featuresOf(within, text, names) {
  const start = gramOf(within, text) * names.length;
  return (await gramFeatures(within, names)).subarray(start, start + names.length);
}

test('a bigram’s features, worked by hand', async () => {
  const expected = {
    IsBigram: 1,
    Sentences: Math.log(2),
    Articles: 2 / 2,
    InFirst: 1 / 2,
    InFirstThree: 2 / 2,
    BestPosition: Math.log(1),
    MeanPosition: (Math.log(2) + Math.log(1)) / 2,
    Quoted: (0 + 1) / 2,
    FirstIsStop: 0,
    RarerWord: Math.log(2),
    StorySentences: Math.log(3),
    StoryArticles: Math.log(2),
  };
  expect(await featuresOf(story, 'port shut', Object.keys(expected))).toBeCloseToAll(Object.values(expected));
});

test('a bigram tells its first word from its last, and its rarer word from its commoner one', async () => {
  const other = await storyOf(['The port shut. Port of call. Port life.']);
  const names = ['FirstIsStop', 'LastIsStop', 'RarerWord', 'CommonerWord'];
  expect(await featuresOf(other, 'the port', names)).toBeCloseToAll([1, 0, Math.log(1), Math.log(3)]);
  expect(await featuresOf(other, 'port of', names)).toBeCloseToAll([0, 1, Math.log(1), Math.log(3)]);
});

test('the label is the share of references that have the gram', () => {
  const shareOf = gramShares(story, ['The port shut.', 'Ports burned.']);
  expect(
    ['port', 'port shut', 'fire'].map((text) => shareOf(termsOfGrams(story)[gramOf(story, text)])),
  ).toEqual([1, 0.5, 0]);
});
