import { create } from 'zustand';
import type { TrainedModel } from '../../engine/model/trained-model.ts';

export interface OwnModel {
  readonly name: string;
  readonly model: TrainedModel;
}

/** A model from the Lab that stands in for the shipped one of its kind. */
export const useOwnModel = create<{ readonly inUse?: OwnModel }>(() => ({}));
