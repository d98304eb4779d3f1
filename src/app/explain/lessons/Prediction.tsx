import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { usePlace } from '../link/place.ts';

/** By question. They outlive a visit to "Try it yourself". */
const usePredictions = create<Partial<Record<string, { guess?: string; isRevealed?: boolean }>>>(() => ({}));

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
  const key = `${usePlace((place) => place.lesson) ?? 0} ${question}`;
  const { guess, isRevealed = false } = usePredictions((all) => all[key]) ?? {};
  const verdict = useRef<HTMLParagraphElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const mayReveal = guess !== undefined || isPresenting === true;

  function revealOrHide(): void {
    if (!isRevealed && !mayReveal) return;
    flushSync(() => usePredictions.setState({ [key]: isRevealed ? undefined : { guess, isRevealed: true } }));
    if (isRevealed) return;
    verdict.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView();
  }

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
              onClick={() => isRevealed || usePredictions.setState({ [key]: { guess: option } })}
            >
              {option}
            </button>
          ))}
          <button
            type="button"
            className={isRevealed ? 'quiet reveal' : 'primary reveal'}
            data-arrow={isRevealed ? 'previous' : 'next'}
            aria-disabled={!isRevealed && !mayReveal}
            title={isRevealed || mayReveal ? undefined : 'Choose an answer first'}
            onClick={revealOrHide}
          >
            {isRevealed ? 'Ask again' : 'Reveal'}
          </button>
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
