import { expect, test } from 'vitest';
import { EMBEDDING_FEATURES, networkFeatures } from '../../engine/features/pair-features.ts';
import { RANKING_FEATURES } from '../../engine/features/ranking-features.ts';
import { NETWORK_MEANINGS, RANKING_MEANINGS } from './feature-meanings.ts';

test('the features that are explained are those of the engine, in its order', () => {
  expect(Object.keys(RANKING_MEANINGS)).toEqual(RANKING_FEATURES);
  expect(Object.keys(NETWORK_MEANINGS)).toEqual(
    networkFeatures('rasr', true).filter((name) => !EMBEDDING_FEATURES.includes(name)),
  );
});
