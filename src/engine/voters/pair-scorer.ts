import { importanceFeatures, termWeights } from '../features/importance.ts';
import { createPairEncoder, needsVectors, type Pair } from '../features/pair-features.ts';
import { prepare } from '../text/per-story.ts';
import { predictInBatches } from './batches.ts';
import type { VoterContext } from './voter.ts';

export type PairScorer = (pairs: readonly Pair[]) => Promise<Float32Array>;

/** Runs the network that suits the story's language over pairs, in batches. Word vectors are English only. */
export async function createPairScorer(
  kind: 'sr' | 'rasr',
  { story, models, checkpoint }: VoterContext,
): Promise<PairScorer> {
  const model = await models.network(story.language === 'en' ? kind : `${kind}-plain`);
  const vectors = needsVectors(model.features) ? await models.vectors() : undefined;
  await prepare(story, checkpoint, [termWeights, importanceFeatures]);
  const encode = createPairEncoder(story, model.features, vectors);
  return (pairs) =>
    predictInBatches(model, pairs.length, (start, end) => encode(pairs.slice(start, end)), checkpoint);
}
