// The arithmetic behind an item's points, in pieces small enough to check by hand.

import { timesListed } from '../../../engine/fusion/combmnz.ts';
import { RULES } from '../../../engine/fusion/fuse.ts';
import { contest } from '../../../engine/fusion/head-to-head.ts';
import { medianRankOf } from '../../../engine/fusion/median-rank.ts';
import { isListed } from '../../../engine/fusion/rule.ts';
import type { Election } from './election.ts';

/** What one ballot says of an item. */
export interface Entry {
  readonly rank: number;
  readonly isListed: boolean;
  /** Where the rule uses it. */
  readonly score?: number;
  /** Before the weight, where the rule adds up. */
  readonly share?: number;
  readonly weight: number;
}

export interface Workings {
  readonly entries: readonly Entry[];
  /** What stands between the ballots and the points, by name. */
  readonly between: Readonly<Record<string, number | undefined>>;
}

function betweenOf(
  { counting, ballots, order, finalists }: Election,
  item: number,
  sum: number,
): Workings['between'] {
  if (counting.rule === 'combmnz') return { Sum: sum, '× ballots': timesListed(ballots, item) };
  if (counting.rule === 'median-rank') return { Median: medianRankOf(ballots, item) };
  if (counting.rule !== 'copeland') return {};
  const field = finalists ?? order;
  const count = (outcome: number): number | undefined =>
    field.includes(item)
      ? field.filter((rival) => rival !== item && contest(ballots, item, rival) === outcome).length
      : undefined;
  return { Wins: count(1), Draws: count(0) };
}

export function workingsOf(election: Election, items: readonly number[]): Workings[] {
  const { ballots, counting } = election;
  const { share, usesScores } = RULES[counting.rule];
  const shares = ballots.map((ballot) => share?.(ballot, counting));
  return items.map((item) => {
    const entries = ballots.map((ballot, index) => ({
      rank: ballot.ranks[item],
      isListed: isListed(ballot, item),
      score: usesScores && isListed(ballot, item) ? ballot.scores[item] : undefined,
      share: shares[index]?.[item],
      weight: ballot.weight,
    }));
    const sum = entries.reduce((total, entry) => total + entry.weight * (entry.share ?? 0), 0);
    return { entries, between: betweenOf(election, item, sum) };
  });
}
