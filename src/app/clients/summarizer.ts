import { proxy, wrap, type Remote } from 'comlink';
import type { BackendChoice } from '../../../workers/backend-order.ts';
import type { Summarizer, SummaryAnswer, SummaryRequest } from '../../../workers/summarize.worker.ts';
import type { TrainedModel } from '../../engine/model/trained-model.ts';
import type { Progress } from '../../engine/model/work.ts';
import { connect, type Connection } from './connection.ts';

export interface Setup {
  readonly choice: BackendChoice;
  readonly ownModel?: TrainedModel;
}

interface Running extends Setup {
  readonly connection: Connection;
  readonly summarizer: Promise<Remote<Summarizer>>;
}

let running: Running | undefined;
let webglWasLost = false;

/** A worker keeps one back end and one set of models for life, so that no score from others is in its caches. */
export function startSummarizer({ choice, ownModel }: Setup): Running {
  if (running?.choice === choice && running.ownModel === ownModel && running.connection.isOpen())
    return running;
  if (running?.choice !== choice) webglWasLost = false;
  running?.connection.close();
  const connection = connect(
    new Worker(new URL('../../../workers/summarize.worker.ts', import.meta.url), {
      type: 'module',
      name: 'summarize',
    }),
  );
  const RemoteSummarizer = wrap<typeof Summarizer>(connection.worker);
  running = {
    choice,
    ownModel,
    connection,
    summarizer: new RemoteSummarizer(document.baseURI, { choice, webglWasLost }, ownModel),
  };
  return running;
}

/** Resolves to undefined once the signal has aborted, so that a late answer never replaces a newer one. */
export async function summarize(
  request: SummaryRequest,
  setup: Setup,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<SummaryAnswer | undefined> {
  const { connection, summarizer } = startSummarizer(setup);
  signal.addEventListener('abort', () => void summarizer.then((remote) => remote.cancel()));
  const report = proxy((progress: Progress) => {
    if (!signal.aborted) onProgress(progress);
  });
  const answer = await connection.watch(
    summarizer.then(async (remote) => await remote.summarize(request, report)),
  );
  if (signal.aborted || answer === 'cancelled') return undefined;
  if (answer !== 'context-lost') return answer;

  webglWasLost = true;
  connection.close();
  return summarize(request, setup, signal, onProgress);
}
