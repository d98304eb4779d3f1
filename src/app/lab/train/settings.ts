import type { Recipe } from '../../../engine/evaluation/live-training/recipe.ts';
import { RANKING_MEANINGS } from '../../ui/feature-meanings.ts';
import { oneOf, SEED, someOf, within, type ValuesOf } from '../linked-settings.ts';

export const FEATURES = Object.keys(RANKING_MEANINGS);

export const TRAINING_SETTINGS = {
  model: oneOf(['linear', 'svm', 'sr', 'rasr'], 'rasr'),
  features: someOf(FEATURES),
  cost: oneOf([0.1, 1, 10, 100, 1000, 10_000], 1000),
  layers: oneOf(['4', '16', '16-8', '64-32', '128-64-32', '300-200-100'], '64-32'),
  rate: oneOf([0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1], 0.01),
  batch: oneOf([5, 20, 64, 256], 20),
  epochs: within(1, 1000, 20),
  vectors: oneOf([true, false]),
  seed: SEED,
};

export type TrainingValues = ValuesOf<typeof TRAINING_SETTINGS>;

export function recipeOf(values: TrainingValues): Recipe {
  const { model: kind, features, cost, seed } = values;
  if (kind === 'linear') return { kind, features, seed };
  if (kind === 'svm') return { kind, features, cost, seed };
  return {
    kind,
    hidden: values.layers.split('-').map(Number),
    epochs: values.epochs,
    batchSize: values.batch,
    learningRate: values.rate,
    withVectors: values.vectors,
    seed,
  };
}
