import { expect, test } from 'vitest';
import { cosine, createEmbedder } from '../engine/features/embedding.ts';
import { shippedModels } from '../testing/models.ts';
import { storyOf } from '../testing/stories.ts';
import { parseVectorsFile, writeVectorsFile } from './vectors-file.ts';

const VECTORS = {
  dimensions: 2,
  scale: 0.25,
  rows: new Map([
    ['constructor', 0],
    ['café', 1],
  ]),
  values: Int8Array.of(-127, 10, 0, 127),
};

test('vectors come back exactly', () => {
  expect(parseVectorsFile(writeVectorsFile(VECTORS), 'v.bin')).toEqual(VECTORS);
});

test('a file cut short is refused', () => {
  expect(() => parseVectorsFile(writeVectorsFile(VECTORS).slice(0, -1), 'v.bin')).toThrow('is incomplete');
});

test('in the shipped vectors, a blaze is nearer to a fire than a treaty is', async () => {
  const vectors = await shippedModels.vectors();
  const [fire, blaze, treaty] = [0, 1, 2].map(
    createEmbedder(await storyOf(['Fire. Blaze. Treaty.']), vectors),
  );
  expect(cosine(fire, blaze)).toBeGreaterThan(cosine(fire, treaty) + 0.3);
});
