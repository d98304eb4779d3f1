import { useEffect, type ReactNode } from 'react';
import { usePlace } from './link/place.ts';

/** A presenter's remote sends the page keys. */
const DIRECTIONS: Readonly<Partial<Record<string, 'next' | 'previous'>>> = {
  ArrowRight: 'next',
  PageDown: 'next',
  ArrowLeft: 'previous',
  PageUp: 'previous',
};

const SCROLLED_SHARE = 0.6;

/** Presses the control that declares the direction. Where there is none, or it has run out, the next tab. */
function advance(direction: 'next' | 'previous'): void {
  const tab = document.querySelector('.explain .tabs [aria-current]');
  const control =
    document.querySelector(`[data-arrow=${direction}]:not([aria-disabled=true])`) ??
    (direction === 'next' ? tab?.nextElementSibling : tab?.previousElementSibling);
  if (!(control instanceof HTMLElement)) return;
  // The room must see a question before it is answered.
  if (direction === 'next' && control.getBoundingClientRect().bottom > innerHeight)
    scrollBy(0, SCROLLED_SHARE * innerHeight);
  else control.click();
}

function onKey(event: KeyboardEvent): void {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  const usesArrows =
    target instanceof Element && target.matches('textarea, select, input:not([type=checkbox])');
  if (altKey || ctrlKey || metaKey || shiftKey || document.querySelector('dialog[open]')) return;
  // In a field, Escape leaves the field first.
  if (key === 'Escape' && usesArrows) (target as HTMLElement).blur();
  else if (key === 'Escape' && !event.defaultPrevented) usePlace.setState({ isPresenting: false });
  const direction = DIRECTIONS[key];
  if (!direction || (usesArrows && key.startsWith('Arrow'))) return;
  event.preventDefault();
  advance(direction);
}

export function Presenter(): ReactNode {
  const isPresenting = usePlace((place) => place.isPresenting);
  useEffect(() => {
    if (!isPresenting) return;
    document.documentElement.classList.add('presenting');
    window.addEventListener('keydown', onKey);
    return () => {
      document.documentElement.classList.remove('presenting');
      window.removeEventListener('keydown', onKey);
    };
  }, [isPresenting]);

  return (
    <button
      type="button"
      className="small"
      title="Large type. The arrow keys go forward and back, and Esc ends it."
      onClick={() => usePlace.setState({ isPresenting: !isPresenting })}
    >
      {isPresenting ? 'Stop presenting' : 'Present'}
    </button>
  );
}
