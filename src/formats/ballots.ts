// Ballots as people type or paste them, one a line:
//
//   Ana: tea > coffee = cocoa      a ranking, with a tie
//   Ben x2: coffee, tea            a weight, and a ballot that leaves cocoa out
//   Cai: tea = 0.9, cocoa = 0.2    scores
//
// or a table of scores from a spreadsheet, with the items along the top and a voter in each row.

import { InputError } from '../engine/model/work.ts';

export interface Entry {
  readonly item: string;
  /** In a ranking of n places, the first scores n and the last 1. */
  readonly score: number;
}

export interface TypedBallot {
  readonly name: string;
  readonly weight: number;
  readonly isScored: boolean;
  /** Best first. */
  readonly entries: readonly Entry[];
}

export const MOST_BALLOTS = 20;
export const MOST_ITEMS = 50;
const LONGEST_NAME = 40;
const LARGEST_NUMBER = 1e9;

const NUMBER = String.raw`[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[-+]?\d{1,3})?`;
const SCORE = new RegExp(String.raw`^([^:=~>]+?) ?[:=] ?(${NUMBER})$`, 'i');
const BARE_NUMBER = new RegExp(`^${NUMBER}$`, 'i');
const ENDS_IN_NUMBER = new RegExp(String.raw`\S ${NUMBER}$`, 'i');
/** "Ben x2", "Ben (2)", "2x" or "2 voters". */
const WEIGHT_FORMS = [
  new RegExp(String.raw`^(?<name>.*?)(?:(?:^| )x| ?[×*]) ?(?<weight>${NUMBER})$`, 'i'),
  new RegExp(String.raw`^(?<name>.*?) ?\((?<weight>${NUMBER})\)$`),
  new RegExp(String.raw`^(?<name>)(?<weight>${NUMBER}) ?(?:[x×*]|vote(?:r?s|r)?)$`, 'i'),
];

interface Line {
  /** Such as "Line 3", to open a message. */
  readonly subject: string;
  readonly label: string;
  readonly isScored: boolean;
  readonly entries: readonly Entry[];
}

function refuse(message: string): never {
  throw new InputError(message);
}

function numberIn(text: string, subject: string): number {
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text))
    refuse(`${subject}: ${text} could be a thousand or a decimal. Write it without the comma.`);
  const value = Number(text.replace(',', '.'));
  return Math.abs(value) <= LARGEST_NUMBER ? value : refuse(`${subject}: ${text} is too large.`);
}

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

/** Places, best first, each with the items that share it. */
export function entriesOf(places: readonly (readonly string[])[]): Entry[] {
  return places.flatMap((items, place) => items.map((item) => ({ item, score: places.length - place })));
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

function readLine(text: string, subject: string): Line {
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

/** Undefined unless the lines are a table of numbers under a row of names. */
function readTable(lines: readonly { text: string; subject: string }[]): Line[] | undefined {
  const separator = ['\t', ';', ','].find((one) => lines[0].text.includes(one));
  if (separator === undefined || lines.length < 2) return undefined;
  const [heading, ...rows] = lines.map(({ text }) => text.split(separator).map((cell) => cell.trim()));
  const isRow = ([name, ...cells]: string[]): boolean =>
    !BARE_NUMBER.test(name) &&
    !name.includes(':') &&
    cells.some(Boolean) &&
    cells.every((cell) => cell === '' || BARE_NUMBER.test(cell));
  if (!rows.every(isRow)) return undefined;

  // The corner may be empty, named or missing.
  const items = rows.every((row) => row.length > heading.length) ? heading : heading.slice(1);
  const read = rows.map(([label, ...cells], row) => {
    const { subject } = lines[row + 1];
    const entries = cells.flatMap((cell, column) =>
      cell === ''
        ? []
        : {
            item: items[column] || refuse(`${subject} has a score under no item.`),
            score: numberIn(cell, subject),
          },
    );
    return { subject, label, isScored: true, entries };
  });
  const couldBeRanks = ({ entries }: Line): boolean =>
    entries.every((_, place) => entries.some(({ score }) => score === place + 1));
  if (read.every(couldBeRanks))
    refuse(
      'These numbers could be ranks or scores. Write ranks as Ana: A > B, and scores as Ana: A = 2, B = 1.',
    );
  return read;
}

function statedIn(label: string): Record<string, string> | undefined {
  return WEIGHT_FORMS.map((form) => form.exec(label)?.groups).find(Boolean);
}

function voterOf(
  { label, subject }: Line,
  place: number,
  isNumbered: boolean,
): Pick<TypedBallot, 'name' | 'weight'> {
  const stated = BARE_NUMBER.test(label) ? { name: '', weight: isNumbered ? '1' : label } : statedIn(label);
  const weight = stated ? numberIn(stated.weight, subject) : 1;
  if (weight <= 0) refuse(`${subject} has a weight of ${weight}. Give one above 0.`);
  return { name: (stated?.name ?? label) || `Voter ${place + 1}`, weight };
}

/** Names that differ only in case are one, spelled as it first was. */
function createSpeller(): (name: string, subject: string) => string {
  const spellings = new Map<string, string>();
  return (name, subject) => {
    if (name.length > LONGEST_NAME)
      refuse(
        `${subject} has a name of more than ${LONGEST_NAME} letters. Shorten it, and put > between the items.`,
      );
    if (/[<>=~:;,]/.test(name))
      refuse(`${subject}: the name ${name} has a sign that separates items. Leave the sign out.`);
    const key = name.toLowerCase();
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key) as string;
  };
}

export function itemsOn(ballots: readonly TypedBallot[]): string[] {
  const items = new Set(ballots.flatMap(({ entries }) => entries.map(({ item }) => item)));
  return [...items].sort(new Intl.Collator('en', { numeric: true }).compare);
}

export function parseBallots(typed: string): TypedBallot[] {
  const texts = typed
    .normalize('NFKC')
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((line, index) => ({
      subject: `Line ${index + 1}`,
      text: line
        .replace(/[^\P{Cc}\t]|[\u200B\uFEFF]/gu, '')
        .replace(/-+>|[≻→]/g, '>')
        .replace(/−/g, '-')
        .replace(/ +/g, ' '),
    }))
    .filter(({ text }) => text.trim() !== '');
  if (texts.length === 0) return [];
  const tooMany = `The sandbox takes ${MOST_BALLOTS} ballots. Give equal ones a weight, as in 3x: A > B.`;
  if (texts.length > MOST_BALLOTS + 1) refuse(tooMany);
  const tooLong = texts.find(({ text }) => text.length > 2 * MOST_ITEMS * LONGEST_NAME);
  if (tooLong) refuse(`${tooLong.subject} is too long for a ballot.`);
  const lines = readTable(texts) ?? texts.map(({ text, subject }) => readLine(text.trim(), subject));
  if (lines.length > MOST_BALLOTS) refuse(tooMany);
  if (lines.length > 1 && lines.every(({ label, entries }) => label === '' && entries.length === 1))
    refuse('Each line has one item. Put a whole ballot on one line, as in A > B > C.');

  // "1:", "2:", "3:" number the ballots. Any other numbers count voters.
  const isNumbered = lines.every(({ label }, place) => label === String(place + 1));
  const [spellVoter, spellItem] = [createSpeller(), createSpeller()];
  const names = new Set<string>();
  const ballots = lines.map((line, place) => {
    const { subject, isScored } = line;
    const voter = voterOf(line, place, isNumbered);
    const name = spellVoter(voter.name, subject);
    if (names.has(name)) refuse(`${subject} is a second ballot by ${name}. Give it another name.`);
    names.add(name);
    const entries = line.entries.map(({ item, score }) => ({ item: spellItem(item, subject), score }));
    if (entries.length === 0) refuse(`${subject} names no item. Write it as ${name}: A > B.`);
    const twice = entries.find(
      ({ item }, index) => entries.findIndex((entry) => entry.item === item) < index,
    );
    if (twice)
      refuse(`${subject} ${isScored ? 'scores' : 'ranks'} ${twice.item} twice. Leave one of them out.`);
    return { name, weight: voter.weight, isScored, entries: entries.sort((a, b) => b.score - a.score) };
  });
  if (itemsOn(ballots).length > MOST_ITEMS) refuse(`The sandbox takes ${MOST_ITEMS} items. Leave some out.`);
  return ballots;
}

export function writeBallots(ballots: readonly TypedBallot[]): string {
  return ballots
    .map(({ name, weight, isScored, entries }) => {
      const list = entries.map(({ item, score }, place) => {
        const joint = place === 0 ? '' : isScored ? ', ' : score === entries[place - 1].score ? ' = ' : ' > ';
        return joint + (isScored ? `${item} = ${score}` : item);
      });
      // Without these two, "2: A" would be read as a weight, and "Ana: A = 1" as a score.
      const hasWeight = weight !== 1 || BARE_NUMBER.test(name) || statedIn(name) !== undefined;
      const isOnePlace = !isScored && entries.every(({ score }) => score === entries[0].score);
      const end = isOnePlace && entries.some(({ item }) => /[\d ]/.test(item)) ? ' >' : '';
      return `${name}${hasWeight ? ` x${weight}` : ''}: ${list.join('')}${end}`;
    })
    .join('\n');
}
