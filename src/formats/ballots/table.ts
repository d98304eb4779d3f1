// Scores as a spreadsheet has them, with the items along the top and a voter in each row.

import { BARE_NUMBER, numberIn, refuse, type Line } from './syntax.ts';

/** Undefined unless the lines are a table of numbers under a row of names. */
export function readTable(lines: readonly { text: string; subject: string }[]): Line[] | undefined {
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
