import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { TrainedModel } from '../../engine/model/trained-model.ts';

export interface OwnModel {
  readonly id: string;
  readonly name: string;
  readonly model: TrainedModel;
  readonly isEnglishOnly: boolean;
}

interface OwnModelState {
  readonly inUse?: OwnModel;
  /** That of the model in use before the page was reloaded. */
  readonly earlierId?: string;
}

/**
 * A model from the Lab that stands in for the shipped one of its kind. The choice lasts as long as the tab, so
 * that an experiment does not summarize another day's news.
 */
export const useOwnModel = create<OwnModelState>()(
  persist((): OwnModelState => ({}), {
    name: 'nutgraf-own-model',
    storage: createJSONStorage(() => sessionStorage),
    partialize: ({ inUse }: OwnModelState) => ({ earlierId: inUse?.id }),
    onRehydrateStorage: () => (state) => {
      const id = state?.earlierId;
      if (id) void import('../lab/models/shelf.ts').then(({ resumeUsing }) => resumeUsing(id));
    },
  }),
);
