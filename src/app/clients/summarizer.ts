import { proxy, wrap, type Remote } from 'comlink';
import type { BackendChoice } from '../../../workers/backend-order.ts';
import type { Question } from '../../../workers/questions.ts';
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

/** Makes the call again on WASM if WebGL loses its context meanwhile. */
async function call<Answer>(
  setup: Setup,
  signal: AbortSignal,
  work: (remote: Remote<Summarizer>) => Promise<Answer | 'context-lost'>,
): Promise<Answer | undefined> {
  const { connection, summarizer } = startSummarizer(setup);
  const answer = await connection.watch(summarizer.then(work));
  if (signal.aborted) return undefined;
  if (answer !== 'context-lost') return answer;

  webglWasLost = true;
  connection.close();
  return call(setup, signal, work);
}

/** Resolves to undefined once the signal has aborted, so that a late answer never replaces a newer one. */
export async function summarize(
  request: SummaryRequest,
  setup: Setup,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<SummaryAnswer | undefined> {
  const report = proxy((progress: Progress) => {
    if (!signal.aborted) onProgress(progress);
  });
  signal.addEventListener('abort', () => void running?.summarizer.then((remote) => remote.cancel()));
  const answer = await call(setup, signal, async (remote) => await remote.summarize(request, report));
  return answer === 'cancelled' ? undefined : answer;
}

/** A new summary cancels a question, which is then asked again. */
export async function ask(question: Question, setup: () => Setup, signal: AbortSignal): Promise<unknown> {
  const answer = await call(setup(), signal, (remote) => remote.ask(question));
  return answer === 'cancelled' ? ask(question, setup, signal) : answer;
}
