// CombSUM (Fox and Shaw 1994): the sum of the normalized scores. Unlike a rank, a score says by how much an item won.

import { normalizedScores } from './normalization.ts';
import { summing, type FusionRule } from './rule.ts';

export const combSum: FusionRule = { ...summing(normalizedScores), usesScores: true };
