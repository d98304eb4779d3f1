import type { ReactNode } from 'react';
import { Findings } from '../charts/Findings.tsx';
import { useReadyCorpus } from '../corpus/corpus-store.ts';
import { CorpusPicker } from '../corpus/CorpusPicker.tsx';
import { ModelShelf } from '../models/ModelShelf.tsx';
import { RunStatus } from '../RunStatus.tsx';
import { comparisonRun, useComparison } from './comparison-store.ts';
import { STUDIES } from './studies.ts';
import { StudyForm } from './StudyForm.tsx';

const { useWork } = comparisonRun;

export function Compare(): ReactNode {
  const work = useWork();
  const result = useComparison((state) => state.result);
  const isReady = useReadyCorpus() !== undefined;
  const isRunning = work.status === 'working';
  const finished = result && `${STUDIES[result.study].title}. Corpus: ${result.corpus}.`;
  const news = {
    done: finished,
    cancelled: `Cancelled.${result ? ' These results are from the run before.' : ''}`,
  };

  return (
    <div className="bench">
      <div className="bench-side">
        <CorpusPicker />
        <StudyForm />
      </div>
      <section className="bench-main" aria-labelledby="results-heading" aria-busy={isRunning}>
        <div className="section-head">
          <h2 id="results-heading" className="kicker">
            Results
          </h2>
          <button
            type={isRunning ? 'button' : 'submit'}
            form="study"
            aria-disabled={!isRunning && !isReady}
            className={isRunning ? undefined : 'primary'}
            onClick={(event) => {
              if (!isRunning) return;
              // By the time that the click is through, this button submits again.
              event.preventDefault();
              comparisonRun.cancel();
            }}
          >
            {isRunning ? 'Cancel' : 'Run'}
          </button>
        </div>
        <RunStatus
          work={work}
          news={work.status === 'done' || work.status === 'cancelled' ? news[work.status] : undefined}
        />
        {result ? (
          <Findings tables={result.tables} />
        ) : (
          <div className="introduction">
            <p>
              Choose an experiment and press Run. It summarizes every story of the corpus and scores the
              summaries by ROUGE: the words and pairs of words that they share with the references.
            </p>
            <p>
              Each score comes with a 95% interval. Where the interval of a difference holds zero, the corpus
              cannot tell the two methods apart.
            </p>
          </div>
        )}
      </section>
      <ModelShelf />
    </div>
  );
}
