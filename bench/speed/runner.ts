// Runs Nutgraf or the peer on a story, inside a Node process or a browser's worker.

import textrank from 'ts-textrank';
import type { Models } from '../../src/engine/model/trained-model.ts';
import { uninterrupted } from '../../src/engine/model/work.ts';
import type { MethodName } from '../../src/engine/selection/methods.ts';
import { loadUsualModels, rehearse, residentModels } from '../../workers/warm-up.ts';
import { timeSummary, type Timing } from './pipeline.ts';
import type { Sample } from './samples.ts';

export type System = MethodName | 'ts-textrank';

export interface Runner {
  run(texts: Sample): Promise<Timing>;
  /** Drops what the last run keeps. */
  forget(): void;
}

/** About 100 words. */
const PEER_SENTENCES = 4;
const PEER_DAMPING = 0.85;

function runPeer(texts: Sample): Promise<{ timing: Timing }> {
  const start = performance.now();
  const config = new textrank.AbsoluteSummarizerConfig(
    PEER_SENTENCES,
    new textrank.SorensenDiceSimilarity(),
    new textrank.DefaultTextParser(),
    PEER_DAMPING,
    textrank.Summarizer.SORT_OCCURENCE,
  );
  const summarizer = new textrank.Summarizer(config, new textrank.NullLogger());
  summarizer.summarize(texts.join('\n\n'), 'en');
  return Promise.resolve({ timing: { totalMs: performance.now() - start, stageMs: {} }, summarizer });
}

/** Nutgraf gets ready as the app does while the user pastes. Its back end must have started. */
export async function createRunner(system: System, library: Models): Promise<Runner> {
  const models = residentModels(library);
  if (system !== 'ts-textrank') {
    await loadUsualModels(models);
    await rehearse(models, uninterrupted);
  }
  let kept: { timing: Timing } | undefined;
  return {
    async run(texts) {
      kept = undefined;
      kept = await (system === 'ts-textrank' ? runPeer(texts) : timeSummary(texts, system, models));
      return kept.timing;
    },
    forget: () => (kept = undefined),
  };
}
