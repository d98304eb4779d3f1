import type { VoterName } from '../../engine/model/method.ts';
import { colourOf } from '../ui/ArticleBadge.tsx';

/** How a voter is drawn. Its letter stands in a ring, where an article's stands on a square. */
export interface VoterLook {
  readonly name: string;
  readonly letter: string;
  readonly colour: string;
}

const VOTERS: Readonly<Record<VoterName, { letter: string; hue: number; favours: string }>> = {
  rasr: { letter: 'R', hue: 5, favours: 'what adds most to the sentences already chosen' },
  lead: { letter: 'L', hue: 7, favours: 'the top of an article' },
  linear: { letter: 'N', hue: 0, favours: 'early, central sentences, by regression' },
  svm: { letter: 'V', hue: 4, favours: 'early, central sentences, learned from pairs' },
  coverage: { letter: 'C', hue: 3, favours: 'likely words of a reference that the summary still lacks' },
  centroid: { letter: 'D', hue: 1, favours: 'what brings the summary closest to the whole story' },
  sr: { letter: 'S', hue: 2, favours: 'what is important by itself, whatever was chosen' },
  lexrank: { letter: 'X', hue: 6, favours: 'sentences that resemble many others' },
  focus: { letter: 'F', hue: 6, favours: 'what you asked to focus on' },
};

export function lookOf(voter: VoterName): VoterLook {
  return { name: voter, letter: VOTERS[voter].letter, colour: colourOf(VOTERS[voter].hue) };
}

export function favouredBy(voter: VoterName): string {
  return VOTERS[voter].favours;
}

export const FUSED: VoterLook = { name: 'fused', letter: 'Σ', colour: 'var(--accent)' };
