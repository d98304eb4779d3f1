import { wrap, type Remote } from 'comlink';
import type { LabWorker } from '../../../workers/lab.worker.ts';
import { connect, type Connection } from '../clients/connection.ts';

export type LabClient = <T>(call: (lab: Remote<LabWorker>) => Promise<T>) => Promise<T>;

/** Its worker starts with the first call, and again if it has died. */
export function createLabClient(): LabClient {
  let current: { connection: Connection; lab: Promise<Remote<LabWorker>> } | undefined;
  return (call) => {
    if (!current?.connection.isOpen()) {
      const connection = connect(
        new Worker(new URL('../../../workers/lab.worker.ts', import.meta.url), {
          type: 'module',
          name: 'lab',
        }),
      );
      const RemoteLab = wrap<typeof LabWorker>(connection.worker);
      current = { connection, lab: new RemoteLab(document.baseURI) };
    }
    return current.connection.watch(current.lab.then(call));
  };
}

/** For labels and files, which need not wait for a long run. */
export const quickWork = createLabClient();
