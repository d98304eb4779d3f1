import { create } from 'zustand';
import type { Corpus, Trained } from '../../../../workers/lab.worker.ts';
import type { Recipe } from '../../../engine/evaluation/live-training/recipe.ts';
import type { Losses, Snapshot } from '../../../engine/evaluation/live-training/train-live.ts';
import { newId } from '../../stores/new-id.ts';
import { createLongRun } from '../long-run.ts';

export interface Session {
  readonly id: string;
  readonly recipe: Recipe;
  readonly corpus: Pick<Corpus, 'id' | 'name'>;
  readonly curve: readonly Losses[];
  readonly latest?: Snapshot;
  readonly trained?: Trained;
  /** The held-out loss of the run before, if that was of the same kind on the same corpus. */
  readonly lossBefore?: number;
  /** Whether the model was saved or exported. */
  readonly isKept: boolean;
}

export const trainingRun = createLongRun();
export const useTraining = create<{ readonly session?: Session; readonly isPaused: boolean }>(() => ({
  isPaused: false,
}));

export function updateSession(fields: (session: Session) => Partial<Session>): void {
  useTraining.setState(({ session }) => ({ session: session && { ...session, ...fields(session) } }));
}

/** With one step allowed, it stops at the untrained model. */
export async function train(corpus: Corpus, recipe: Recipe, steps: number): Promise<void> {
  const before = useTraining.getState().session;
  const isComparable =
    before?.trained && before.corpus.id === corpus.id && before.recipe.kind === recipe.kind;
  const lossBefore = isComparable ? before.latest?.losses.heldOut : undefined;
  useTraining.setState({
    session: { id: newId(), recipe, corpus, lossBefore, curve: [], isKept: false },
    isPaused: steps < Infinity,
  });
  const onSnapshot = (latest: Snapshot): void =>
    updateSession(({ curve }) => ({ latest, curve: [...curve, latest.losses] }));
  const trained = await trainingRun.start(
    async (lab, onProgress, listen) => await lab.train(corpus, recipe, steps, listen(onSnapshot), onProgress),
  );
  if (trained) updateSession(() => ({ trained }));
}

export function allowSteps(steps: number): void {
  useTraining.setState({ isPaused: steps < Infinity });
  void trainingRun.client((lab) => lab.allow(steps));
}

window.addEventListener('beforeunload', (event) => {
  const { session } = useTraining.getState();
  const isUnkept = session?.trained !== undefined && !session.isKept;
  if (isUnkept || trainingRun.useWork.getState().status === 'working') event.preventDefault();
});
