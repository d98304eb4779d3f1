import type { NetworkModel } from '../model/trained-model.ts';
import type { Checkpoint } from '../model/work.ts';
import { batchSizeOf, predict } from '../network/mlp.ts';

export async function predictInBatches<Item>(
  model: NetworkModel,
  items: readonly Item[],
  encode: (batch: readonly Item[]) => Float32Array,
  checkpoint: Checkpoint,
): Promise<Float32Array> {
  const scores = new Float32Array(items.length);
  const size = batchSizeOf(model);
  for (let done = 0; done < items.length; done += size) {
    await checkpoint({ stage: 'Scoring the sentences', done, total: items.length });
    scores.set(await predict(model, encode(items.slice(done, done + size))), done);
  }
  return scores;
}
