import { describe, expect, test } from 'vitest';
import { storyOf } from '../../testing/stories.ts';
import { createPairEncoder, networkFeatures } from './pair-features.ts';

// fire: 3 times in both articles. port: 2 times in one. "the" is a stop word. The rest occur once.
const story = await storyOf(['The fire hit the port. The port fire spread.', 'Fire died. Rain fell.']);
const GTF = { fire: 1, port: Math.log(3) / Math.log(4), once: Math.log(2) / Math.log(4) };
const vectors = {
  dimensions: 2,
  scale: 0.5,
  rows: new Map([
    ['fire', 0],
    ['rain', 1],
    ['port', 2],
  ]),
  values: Int8Array.of(4, 0, 0, 8, 0, 4),
};

const alone = (name) =>
  createPairEncoder(story, [name], vectors)([0, 1, 2, 3].map((sentence) => ({ sentence })));
const pair = (name, sentence, given) => createPairEncoder(story, [name], vectors)([{ sentence, given }])[0];

describe('importance', () => {
  test.each([
    ['Len', [5, 4, 2, 2]],
    ['Position', [Math.log(1), Math.log(2), Math.log(1), Math.log(2)]],
    ['Stop', [2 / 5, 1 / 4, 0, 0]],
    [
      'TF',
      [
        (GTF.fire + GTF.once + GTF.port) / 5,
        (GTF.port + GTF.fire + GTF.once) / 4,
        (GTF.fire + GTF.once) / 2,
        GTF.once,
      ],
    ],
    ['DF', [(1 + 0.5 + 0.5) / 5, (0.5 + 1 + 0.5) / 4, (1 + 0.5) / 2, 0.5]],
    ['Emb-0', [2 / 5, 2 / 4, 2 / 2, 0]],
    ['Emb-1', [2 / 5, 2 / 4, 0, 4 / 2]],
  ])('%s', (name, values) => {
    expect(alone(name)).toBeCloseToAll(values);
  });

  test('two spellings of one stem each have their own vector', async () => {
    const encode = createPairEncoder(await storyOf(['Fires. Fire. Fires, fire.']), ['Emb-0'], vectors);
    expect(encode([0, 1, 2].map((sentence) => ({ sentence })))).toBeCloseToAll([0, 2, 2 / 2]);
  });
});

describe('relation', () => {
  const squaredLength = GTF.fire ** 2 + GTF.port ** 2 + GTF.once ** 2;

  // The first two sentences share "the" (once, as the second has it once), "fire" and "port".
  test.each([
    ['Match-P', 3 / 5],
    ['Match-R', 3 / 4],
    ['Overlap-TF', (0 + GTF.fire + GTF.port) / 3],
    ['Overlap-DF', (0 + 1 + 0.5) / 3],
    ['Overlap-Stop', 1 - 1 / 3],
    ['Cos', (GTF.fire ** 2 + GTF.port ** 2) / squaredLength],
  ])('%s, which is zero without an overlap or without s′', (name, value) => {
    expect(pair(name, 0, 1)).toBeCloseTo(value);
    expect(pair(name, 0, 3)).toBe(0);
    expect(pair(name, 0, undefined)).toBe(0);
  });

  test('Emb-Cos sees a likeness between sentences that share no word', () => {
    expect(pair('Emb-Cos', 0, 3)).toBeCloseTo(Math.SQRT1_2);
    expect(pair('Emb-Cos', 2, 3)).toBe(0);
    expect(pair('Emb-Cos', 0, undefined)).toBe(0);
  });
});

test('a row has the features in the order that the model names them', () => {
  const rows = createPairEncoder(story, ['Match-P', 'Len'])([{ sentence: 0, given: 1 }, { sentence: 2 }]);
  expect(rows).toBeCloseToAll([3 / 5, 5, 0, 2]);
});

test('sr has no relation features, and a plain network no embedding', () => {
  expect(networkFeatures('sr', false)).toEqual(['Len', 'Position', 'Stop', 'TF', 'DF']);
  expect(networkFeatures('rasr', false)).toHaveLength(5 + 6);
  expect(networkFeatures('rasr', true)).toHaveLength(5 + 50 + 6 + 1);
});
