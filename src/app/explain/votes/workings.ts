// The arithmetic behind an item's points, in pieces small enough to check by hand.

import { timesListed } from '../../../engine/fusion/combmnz.ts';
import { RULES } from '../../../engine/fusion/fuse.ts';
import { contest } from '../../../engine/fusion/head-to-head.ts';
import { medianRankOf } from '../../../engine/fusion/median-rank.ts';
import { scaleOf, type Scale } from '../../../engine/fusion/normalization.ts';
import { isListed } from '../../../engine/fusion/rule.ts';
import { namesLabel } from '../../ui/labels.ts';
import type { Election } from './election.ts';

/** What one ballot says of an item. */
export interface Entry {
  readonly rank: number;
  readonly isListed: boolean;
  /** Where the rule uses it. */
  readonly score?: number;
  readonly scale?: Scale;
  /** Before the weight, where the rule adds up. */
  readonly share?: number;
  readonly weight: number;
}

export interface Workings {
  readonly entries: readonly Entry[];
  /** What stands between the ballots and the points, by name. */
  readonly between: Readonly<Record<string, number | string | undefined>>;
}

function betweenOf(
  { counting, ballots, order, finalists, items }: Election,
  item: number,
  sum: number,
): Workings['between'] {
  if (counting.rule === 'combmnz') return { Sum: sum, '× ballots': timesListed(ballots, item) };
  if (counting.rule === 'median-rank') return { Median: medianRankOf(ballots, item) };
  if (counting.rule !== 'copeland') return {};
  const field = finalists ?? order;
  if (!field.includes(item)) return { Wins: undefined, Draws: undefined, 'Loses to': undefined };
  const [wins, draws, losses] = [1, 0, -1].map((outcome) =>
    [...field].filter((rival) => rival !== item && contest(ballots, item, rival) === outcome),
  );
  return {
    Wins: wins.length,
    Draws: draws.length,
    'Loses to': namesLabel(losses.map((rival) => items.at(rival).name)),
  };
}

export function workingsOf(election: Election, items: readonly number[]): Workings[] {
  const { ballots, counting } = election;
  const { share, usesScores } = RULES[counting.rule];
  const shares = ballots.map((ballot) => share?.(ballot, counting));
  const scales = ballots.map((ballot) =>
    usesScores && counting.normalization !== 'none' ? scaleOf(ballot, counting) : undefined,
  );
  return items.map((item) => {
    const entries = ballots.map((ballot, index) => ({
      rank: ballot.ranks[item],
      isListed: isListed(ballot, item),
      score: usesScores && isListed(ballot, item) ? ballot.scores[item] : undefined,
      scale: scales[index],
      share: shares[index]?.[item],
      weight: ballot.weight,
    }));
    const sum = entries.reduce((total, entry) => total + entry.weight * (entry.share ?? 0), 0);
    return { entries, between: betweenOf(election, item, sum) };
  });
}
