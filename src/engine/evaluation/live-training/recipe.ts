import type { NetworkSettings } from '../../training/network-trainer.ts';
import type { RankerSettings } from '../../training/rankers.ts';

export interface NetworkRecipe extends NetworkSettings {
  readonly kind: 'sr' | 'rasr';
  /** It has a say only where every story is in English. */
  readonly withVectors: boolean;
}

export type RankerRecipe = RankerSettings & { readonly seed: number };

/** All that decides a model, apart from the corpus. */
export type Recipe = RankerRecipe | NetworkRecipe;
