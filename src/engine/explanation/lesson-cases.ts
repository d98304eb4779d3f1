// What the five lessons ask of the engine. Each case was picked because it shows its point clearly, so none is
// evidence of how often that happens. The tests fail if a point stops being true.

import type { Budget, VoterName, VoteSettings } from '../model/method.ts';

/** A few voters rank a few of an example's sentences, which are named by their first words. */
export interface SmallVoteCase {
  readonly example: 'landslide' | 'contract';
  readonly voters: readonly VoterName[];
  readonly openings: readonly string[];
}

export const BY_HAND: SmallVoteCase = {
  example: 'landslide',
  voters: ['linear', 'coverage', 'centroid'],
  openings: [
    'The slope above',
    'The slide also cut',
    'Engineers warned',
    'The death toll',
    'Three bodies',
    'Four people',
  ],
};

export const DISAGREEMENT: SmallVoteCase = {
  example: 'contract',
  voters: ['linear', 'svm', 'coverage', 'centroid', 'sr'],
  openings: ['Gannet Marine is owned', 'His lawyer', 'The auditor’s office', 'The council is to vote'],
};

/** The default method with three voters of equal weight. */
export interface PanelCase {
  readonly example: 'landslide';
  readonly vote: VoteSettings;
  readonly budget: Budget;
}

const LEAD_AND_SR = { rasr: 0, lead: 1, linear: 0, svm: 0, coverage: 0, centroid: 0, sr: 1 };

export const FUSION_WINS: PanelCase = {
  example: 'landslide',
  vote: { weights: { ...LEAD_AND_SR, coverage: 1 } },
  budget: { unit: 'words', amount: 100 },
};

export const FUSION_LOSES: PanelCase = { ...FUSION_WINS, vote: { weights: { ...LEAD_AND_SR, linear: 1 } } };

export const REPEATS = { example: 'landslide', budget: { unit: 'sentences', amount: 3 } } as const;
