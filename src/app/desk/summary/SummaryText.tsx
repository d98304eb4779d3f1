import type { ReactNode } from 'react';
import { DEFAULT_METHOD } from '../../../engine/selection/methods.ts';
import { plural } from '../../../engine/text/plural.ts';
import { ROUTES } from '../../route.ts';
import { useDecisions } from '../../stores/marks.ts';
import type { Result } from '../../stores/result.ts';
import { useSelectedSentence } from '../../stores/selection.ts';
import { isSameSentence, keyOf } from '../../stores/sentences.ts';
import { setMethod } from '../../stores/settings.ts';
import { useKeptFocus } from '../../ui/use-kept-focus.ts';
import { topicsOf } from '../checks/topics.ts';
import { Excluded, LostMarks } from './SetAside.tsx';
import { SummaryItem } from './SummaryItem.tsx';

/** A link to an anchor would change the route. */
function goToChecks(): void {
  const heading = document.getElementById('checks-heading');
  heading?.scrollIntoView();
  heading?.focus();
}

export function SummaryText({ result }: { result: Result }): ReactNode {
  const { summary, articles, notes, wordCount, method, vote } = result;
  const selected = useSelectedSentence(result);
  const decisions = useDecisions(result);
  const keepFocus = useKeptFocus();
  const sources = new Set(summary.map(({ article }) => article)).size;
  const toCheck = topicsOf(result.review).length;

  return (
    <div onFocus={keepFocus}>
      <ol className="sentences">
        {summary.map((sentence, place) => (
          <SummaryItem
            key={keyOf(result, sentence)}
            result={result}
            place={place}
            isSelected={isSameSentence(sentence, selected)}
            isPinned={decisions.has('pinned', sentence)}
          />
        ))}
      </ol>
      <div role="status">
        {notes.map((note) => (
          <p key={note} className="notice">
            {note}
          </p>
        ))}
        <LostMarks result={result} lost={decisions.lost} />
      </div>
      {summary.length > 0 && (
        <p className="hint tally">
          <span role="status">
            <strong>{plural(wordCount, 'word')}</strong> from {sources < articles.length && `${sources} of `}
            {plural(articles.length, 'article')}
          </span>
          {toCheck > 0 && (
            <button type="button" className="link action" onClick={goToChecks}>
              {plural(toCheck, 'thing')} to check
            </button>
          )}
          <a href={ROUTES.explain}>Why these sentences?</a>
        </p>
      )}
      <Excluded result={result} sentences={decisions.excluded} />
      {(method !== DEFAULT_METHOD || Object.keys(vote).length > 0) && (
        <div className="notice">
          <p>These sentences were chosen in another way than usual, set under Explain.</p>
          <button type="button" onClick={() => setMethod(DEFAULT_METHOD)}>
            Use the usual way
          </button>
        </div>
      )}
    </div>
  );
}
