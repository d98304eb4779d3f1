import type { NetworkModel } from '../model/trained-model.ts';
import type { Checkpoint } from '../model/work.ts';
import { predict } from '../network/mlp.ts';

/** Enough to keep a back end busy with one upload and one read-back, and few enough for a cancel to act soon. */
const MULTIPLICATIONS_IN_A_BATCH = 50_000_000;
const LARGEST_BATCH = 16_384;

export async function predictInBatches<Item>(
  model: NetworkModel,
  items: readonly Item[],
  encode: (batch: readonly Item[]) => Float32Array,
  checkpoint: Checkpoint,
): Promise<Float32Array> {
  const scores = new Float32Array(items.length);
  const weightCount = model.layers.reduce((sum, { weights }) => sum + weights.length, 0);
  const size = Math.min(LARGEST_BATCH, Math.ceil(MULTIPLICATIONS_IN_A_BATCH / weightCount));
  for (let done = 0; done < items.length; done += size) {
    await checkpoint({ stage: 'Scoring the sentences', done, total: items.length });
    scores.set(await predict(model, encode(items.slice(done, done + size))), done);
  }
  return scores;
}
