import { wrap } from 'comlink';
import { create } from 'zustand';
import type { BackendName } from '../../../../workers/backend-order.ts';
import type { runTrial, Trial } from '../../../../workers/backend-trial.worker.ts';
import { connect, messageOf, type Connection } from '../../clients/connection.ts';

export const TRIAL_SIZES = [300, 3000];
export const TRIED: readonly BackendName[] = ['wasm', 'webgl', 'cpu'];

export interface NamedTrial extends Trial {
  readonly name: BackendName;
}

interface Trials {
  readonly finished: readonly NamedTrial[];
  /** Present while a back end is being measured. */
  readonly running?: { readonly name: BackendName; readonly connection: Connection };
  readonly problem?: string;
}

export const useTrials = create<Trials>(() => ({ finished: [] }));

/** One after the other, so that they do not compete. */
export async function measureBackends(): Promise<void> {
  useTrials.setState({ finished: [] }, true);
  for (const name of TRIED) {
    const connection = connect(
      new Worker(new URL('../../../../workers/backend-trial.worker.ts', import.meta.url), { type: 'module' }),
    );
    useTrials.setState({ running: { name, connection } });
    try {
      const trial = await connection.watch(
        wrap<typeof runTrial>(connection.worker)(document.baseURI, name, TRIAL_SIZES),
      );
      useTrials.setState(({ finished }) => ({ finished: [...finished, { name, ...trial }] }));
    } catch (error) {
      // A cancel has cleared it already.
      if (useTrials.getState().running?.connection === connection)
        useTrials.setState({ running: undefined, problem: messageOf(error) });
      return;
    } finally {
      connection.close();
    }
  }
  useTrials.setState({ running: undefined });
}

export function cancelTrials(): void {
  const { running } = useTrials.getState();
  useTrials.setState({ running: undefined });
  running?.connection.close();
}
