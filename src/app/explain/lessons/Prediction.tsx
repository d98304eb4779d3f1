import { useEffect, useRef, useState, type ReactNode } from 'react';
import { usePlace } from '../link/place.ts';

interface Props {
  readonly question: string;
  readonly options: readonly string[];
  /** As the engine found it. */
  readonly answer: string;
  /** The explanation, and any further question. */
  readonly children: ReactNode;
}

/** Asks first. A presenter may go on after a show of hands, without choosing. */
export function Prediction({ question, options, answer, children }: Props): ReactNode {
  const isPresenting = usePlace((place) => place.isPresenting);
  const [guess, setGuess] = useState<string>();
  const [isRevealed, setIsRevealed] = useState(false);
  const verdict = useRef<HTMLParagraphElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const mayReveal = guess !== undefined || isPresenting === true;

  useEffect(() => {
    if (!isRevealed) return;
    verdict.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView();
  }, [isRevealed]);

  return (
    <>
      <div ref={frame} className="prediction" role="group" aria-label={question}>
        <p className="question">
          <span className="kicker">Predict</span> {question}
        </p>
        <div className="actions">
          {options.map((option) => (
            <button
              key={option}
              type="button"
              aria-pressed={option === guess}
              aria-disabled={isRevealed}
              data-right={isRevealed && option === answer}
              onClick={() => isRevealed || setGuess(option)}
            >
              {option}
            </button>
          ))}
          {!isRevealed && (
            <button
              type="button"
              className="primary"
              data-arrow="next"
              aria-disabled={!mayReveal}
              title={mayReveal ? undefined : 'Choose an answer first'}
              onClick={() => setIsRevealed(mayReveal)}
            >
              Reveal
            </button>
          )}
        </div>
        {isRevealed && (
          <p ref={verdict} className="verdict" tabIndex={-1}>
            {guess === undefined ? 'The answer:' : guess === answer ? 'Right:' : 'No, the answer is:'}{' '}
            {answer}.
          </p>
        )}
      </div>
      {isRevealed && children}
    </>
  );
}
