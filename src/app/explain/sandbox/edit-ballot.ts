import { entriesOf, type Entry, type TypedBallot } from '../../../formats/ballots/ballot.ts';

export function tiesWithAbove(entries: readonly Entry[], place: number): boolean {
  return place > 0 && entries[place].score === entries[place - 1].score;
}

/** A ranking's scores, counted afresh from which items tie with the one above. */
function ranked(
  entries: readonly Entry[],
  isTied = (place: number) => tiesWithAbove(entries, place),
): Entry[] {
  const places: string[][] = [];
  entries.forEach(({ item }, place) =>
    isTied(place) ? places[places.length - 1].push(item) : places.push([item]),
  );
  return entriesOf(places);
}

/** The scores and the ties stay in their places, and the items move over them. */
export function moved(ballot: TypedBallot, from: number, to: number): TypedBallot {
  const { entries } = ballot;
  const order = entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]);
  return { ...ballot, entries: order.map(({ item }, place) => ({ item, score: entries[place].score })) };
}

export function withTieToggled(ballot: TypedBallot, at: number): TypedBallot {
  const { entries } = ballot;
  return { ...ballot, entries: ranked(entries, (place) => tiesWithAbove(entries, place) !== (place === at)) };
}

export function without(ballot: TypedBallot, place: number): TypedBallot {
  const entries = ballot.entries.toSpliced(place, 1);
  return { ...ballot, entries: ballot.isScored ? entries : ranked(entries) };
}

/** It goes last. Among scores it ties with the lowest, until another is typed. */
export function withItem(ballot: TypedBallot, item: string): TypedBallot {
  const { entries, isScored } = ballot;
  const score = isScored ? entries[entries.length - 1].score : 0;
  return {
    ...ballot,
    entries: isScored ? [...entries, { item, score }] : ranked([...entries, { item, score }]),
  };
}
