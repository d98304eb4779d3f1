import type { ReactNode } from 'react';
import { letterOf } from '../../formats/article-labels.ts';

const COLOURS = 8;

export function colourOf(slot: number): string {
  return `var(--article-${slot % COLOURS})`;
}

/** The letter is drawn by CSS, so that copying a sentence by hand does not take it along. */
export function ArticleBadge({ slot }: { slot: number }): ReactNode {
  const letter = letterOf(slot);
  return (
    <span
      className="badge"
      role="img"
      aria-label={`Article ${letter}`}
      data-letter={letter}
      style={{ background: colourOf(slot) }}
    />
  );
}
