import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import '../../testing/backend.ts';
import { shippedModels } from '../../testing/models.ts';
import { forward, keepResident, predict, standardize, toTensors } from './mlp.ts';

const model = {
  features: ['a', 'b'],
  means: [1, 0],
  deviations: [2, 1],
  labelScale: 10,
  layers: [
    { weights: Float32Array.of(1, 0, 0.5, -1), biases: Float32Array.of(0, 0.25) },
    { weights: Float32Array.of(2, 3), biases: Float32Array.of(-1) },
  ],
};

test('standardizes, passes through tanh units and a linear output, and scales back', async () => {
  // The row (3, 1) is standardized to (1, 1).
  const output = 2 * Math.tanh(1 + 0.5) + 3 * Math.tanh(-1 + 0.25) - 1;
  expect(await predict(model, Float32Array.of(3, 1))).toBeCloseToAll([10 * output]);
});

test('an input far outside the training data is held to five deviations', () => {
  expect(standardize(Float32Array.of(1000, -1000), model)).toBeCloseToAll([5, -5]);
});

test('no tensor outlives a prediction', async () => {
  await predict(model, new Float32Array(20));
  expect(tf.memory().numTensors).toBe(0);
});

test('a shipped network predicts what its tanh units would, with its weights uploaded or resident', async () => {
  const rasr = await shippedModels.network('rasr');
  const width = rasr.features.length;
  const rows = Float32Array.from(
    { length: 20 * width },
    (_, cell) => rasr.means[cell % width] + 3 * Math.sin(cell) * rasr.deviations[cell % width],
  );
  const plain = tf.tidy(() =>
    forward(toTensors(rasr.layers), tf.tensor2d(standardize(rows, rasr), [20, width]))
      .at(-1)
      .dataSync(),
  );
  const predicted = await predict(rasr, rows);
  expect(predicted.map((label) => label / rasr.labelScale)).toBeCloseToAll(plain);
  keepResident(rasr);
  expect(await predict(rasr, rows)).toEqual(predicted);
});
