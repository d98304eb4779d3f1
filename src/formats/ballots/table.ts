// Scores as a spreadsheet has them, with the items along the top and a voter in each row.

import Papa from 'papaparse';
import { BARE_NUMBER, numberIn, refuse, type Line } from './syntax.ts';

interface Row {
  readonly subject: string;
  readonly cells: readonly string[];
}

const SHAPE = 'A table has the items in its first row, then a row for each voter: a name, then scores.';

const hasNumber = ({ cells }: Row): boolean => cells.some((cell) => BARE_NUMBER.test(cell));

function readRow({ subject, cells: [label, ...scores] }: Row, items: readonly string[]): Line {
  if (BARE_NUMBER.test(label)) refuse(`${subject} begins with a number. ${SHAPE}`);
  const entries = scores.flatMap((cell, column) => {
    if (cell === '') return [];
    if (!BARE_NUMBER.test(cell)) refuse(`${subject} has ${cell} in place of a score. ${SHAPE}`);
    return {
      item: items[column] || refuse(`${subject} has a score under no item. ${SHAPE}`),
      score: numberIn(cell, subject),
    };
  });
  return { subject, label, isScored: true, entries };
}

/** Undefined unless the lines have both a row of names and a row with numbers, and no ballot among them. */
export function readTable(lines: readonly { text: string; subject: string }[]): Line[] | undefined {
  const delimiter = ['\t', ';', ','].find((one) => lines.some(({ text }) => text.includes(one)));
  const all = lines
    .map(({ text, subject }) => ({
      subject,
      cells: Papa.parse<string[]>(text, { delimiter }).data[0].map((cell) => cell.trim()),
    }))
    .filter(({ cells }) => cells.some(Boolean));
  const wide = all.filter(({ cells }) => cells.length > 1 && !cells.some((cell) => /[>=:]/.test(cell)));
  if (!wide.some(hasNumber) || wide.every(hasNumber)) return undefined;

  const [heading, ...rows] = all;
  if (heading !== wide[0]) refuse(`${heading.subject} is not a row of items. ${SHAPE}`);
  // The corner may be empty, named or missing.
  const items = rows.every(({ cells }) => cells.length > heading.cells.length)
    ? heading.cells
    : heading.cells.slice(1);
  return rows.map((row) => readRow(row, items));
}
