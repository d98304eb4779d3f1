import { fuse } from '../fusion/fuse.ts';
import type { Method } from '../model/method.ts';
import type { Vote } from '../model/trace.ts';
import type { Electorate } from '../voters/index.ts';

export async function holdVote(
  electorate: Electorate,
  method: Method,
  chosen: readonly number[],
  standing: Iterable<number>,
): Promise<Vote> {
  const { sentences } = electorate.story;
  // Fusion gives a tie to the lower index, so this order gives it to the earlier position.
  const candidates = new Int32Array(
    [...standing].sort((a, b) => sentences[a].position - sentences[b].position || a - b),
  );

  const scored = [];
  for (const seat of method.seats) {
    const voter = await electorate.voter(seat.voter, seat.query);
    const scores = await voter.score(chosen, candidates);
    const { lengthExponent } = seat;
    scored.push({
      ...seat,
      scores: lengthExponent
        ? scores.map((score, index) => score / sentences[candidates[index]].wordCount ** lengthExponent)
        : scores,
    });
    await electorate.checkpoint({
      stage: 'Counting the votes',
      done: scored.length,
      total: method.seats.length,
    });
  }
  return { candidates, ...fuse(method, scored) };
}

/** The sentences of a vote, best first. */
export function standings({ candidates, order }: Vote): Int32Array {
  return order.map((index) => candidates[index]);
}

/** The sentences that the focus voter scored at all. */
export function focusMatches({ candidates, ballots }: Vote): Int32Array {
  const ballot = ballots.find(({ voter }) => voter === 'focus');
  return candidates.filter((_, index) => (ballot?.scores[index] ?? 0) > 0);
}
