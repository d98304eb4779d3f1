import type { Fusion } from '../../../engine/fusion/fuse.ts';
import type { Counting } from '../../../engine/model/method.ts';
import type { Vote } from '../../../engine/model/trace.ts';
import { among, type Items } from '../items.ts';
import { lookOf, type VoterLook } from '../voters.ts';

/** A counted vote with all that it takes to draw it. */
export interface Election extends Fusion {
  readonly counting: Counting;
  readonly items: Items;
  /** Parallel to the ballots. */
  readonly voters: readonly VoterLook[];
}

export function electionOf(vote: Vote, counting: Counting, sentences: Items): Election {
  return {
    ...vote,
    counting,
    items: among(sentences, vote.candidates),
    voters: vote.ballots.map(({ voter }) => lookOf(voter)),
  };
}

/** The first few in the fused order, and the selected item wherever it came. */
export function leadersOf({ order, items: { selected } }: Election, count: number): number[] {
  const leaders = [...order.subarray(0, count)];
  return selected === undefined || leaders.includes(selected) ? leaders : [...leaders, selected];
}

/** As on a ballot, tied items share the mean of their ranks. */
export function fusedRanks({ order, ties }: Pick<Fusion, 'order' | 'ties'>): Float32Array {
  const ranks = new Float32Array(order.length);
  order.forEach((item, place) => (ranks[item] = place + 1));
  for (const tie of ties) {
    const mean = ranks[tie[0]] + (tie.length - 1) / 2;
    for (const item of tie) ranks[item] = mean;
  }
  return ranks;
}

/** The first item, with any that tie with it. */
export function winnersOf({ order, ties }: Pick<Fusion, 'order' | 'ties'>): number[] {
  return [...(ties.find((tie) => tie[0] === order[0]) ?? [order[0]])];
}
