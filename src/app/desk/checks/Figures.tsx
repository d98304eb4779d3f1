import type { ReactNode } from 'react';
import type { Check } from '../../../engine/model/review.ts';
import type { Result } from '../../stores/result.ts';
import { keyOf, textOf } from '../../stores/sentences.ts';
import { Quotation, TakeVersion } from '../Quotation.tsx';

const MOST_RIVALS = 5;

/** The summary's figure beside those that other articles give for the same fact. */
export function Figures({
  result,
  check: { subject, evidence },
}: {
  result: Result;
  check: Check;
}): ReactNode {
  return (
    <div className="figures">
      {[subject, ...evidence.slice(0, MOST_RIVALS)].map((excerpt) => (
        <div key={keyOf(result, excerpt)}>
          <p className="figure">
            <bdi>{excerpt.stress && textOf(result, { ...excerpt, ...excerpt.stress })}</bdi>{' '}
            {excerpt === subject && <span className="hint">in the summary</span>}
          </p>
          <Quotation result={result} excerpt={excerpt} isShort>
            <TakeVersion result={result} old={subject} version={excerpt} />
          </Quotation>
        </div>
      ))}
      {evidence.length > MOST_RIVALS && (
        <p className="hint">And {evidence.length - MOST_RIVALS} more that differ.</p>
      )}
    </div>
  );
}
