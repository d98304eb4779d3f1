// Ballots as people type or paste them, one a line:
//
//   Ana: tea > coffee = cocoa      a ranking, with a tie
//   Ben x2: coffee, tea            a weight, and a ballot that leaves cocoa out
//   Cai: tea = 0.9, cocoa = 0.2    scores

import { entriesOf, type Entry } from './ballot.ts';
import { NUMBER, numberIn, refuse, type Line } from './syntax.ts';

const SCORE = new RegExp(String.raw`^([^:=~>]+?) ?[:=] ?(${NUMBER})$`, 'i');
const ENDS_IN_NUMBER = new RegExp(String.raw`\S ${NUMBER}$`, 'i');

function pieces(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

function scoresIn(text: string, subject: string): Entry[] | undefined {
  // A comma before a digit is a decimal comma.
  const matches = pieces(text, /[;\t]|,(?!\d)/).map((piece) => SCORE.exec(piece));
  return matches.length > 0 && matches.every((match) => match !== null)
    ? matches.map(([, item, score]) => ({ item, score: numberIn(score, subject) }))
    : undefined;
}

function rankingIn(text: string, subject: string): Entry[] {
  if (text.includes('<')) refuse(`${subject} has a <. Put the best first, as in A > B.`);
  if (text.includes('>') && /[,;]/.test(text))
    refuse(`${subject} has both > and commas. Write a tie with =, as in A > B = C.`);
  const places = pieces(text, /^[\p{L}\p{N}](?: [\p{L}\p{N}])+$/u.test(text) ? / / : /[>,;\t]/);
  if (
    !text.includes('>') &&
    places.length > 1 &&
    (places.every((place) => ENDS_IN_NUMBER.test(place)) || places.some((place) => SCORE.test(place)))
  )
    refuse(
      `${subject} could be a ranking or scores. Give every item a score, as in A = 0.9, or put > between the items.`,
    );
  if (text.includes(':')) refuse(`${subject} has a colon too many. Write it as Ana: A > B.`);
  return entriesOf(places.map((place) => pieces(place, /[=~]/)).filter((items) => items.length > 0));
}

export function readLine(text: string, subject: string): Line {
  const [, number, named, rest = text] = /^(\d+[.)] |[-•] )*(?:([^:>=]*):)?(.*)$/.exec(text) as (
    string | undefined
  )[];
  // In "A: 0.9, B: 0.4", the first colon is a score's.
  const unlabelled = scoresIn(text, subject);
  if (unlabelled && number === undefined) return { subject, label: '', isScored: true, entries: unlabelled };
  const scores = scoresIn(rest, subject);
  return {
    subject,
    label: named?.trim() ?? '',
    isScored: scores !== undefined,
    entries: scores ?? rankingIn(rest.trim(), subject),
  };
}
