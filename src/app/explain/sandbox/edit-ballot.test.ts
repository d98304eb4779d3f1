import { expect, test } from 'vitest';
import { parseBallots } from '../../../formats/ballots/parse.ts';
import { writeBallots } from '../../../formats/ballots/write.ts';
import { moved, withItem, without, withTieToggled } from './edit-ballot.ts';

test.each([
  ['A > B = C', (ballot) => moved(ballot, 2, 0), 'C > A = B'],
  ['A = 9, B = 4, C = 1', (ballot) => moved(ballot, 0, 2), 'B = 9, C = 4, A = 1'],
  ['A > B > C', (ballot) => withTieToggled(ballot, 1), 'A = B > C'],
  ['A = B = C', (ballot) => withTieToggled(ballot, 2), 'A = B > C'],
  ['A > B = C', (ballot) => without(ballot, 1), 'A > C'],
  ['A = B', (ballot) => withItem(ballot, 'C'), 'A = B > C'],
  ['A = 9, B = 4', (ballot) => withItem(ballot, 'C'), 'A = 9, B = 4, C = 4'],
])('an edit of %s is the ballot that its text would give', (before, edit, after) => {
  const edited = edit(parseBallots(`Ana: ${before}`)[0]);
  expect(writeBallots([edited])).toBe(`Ana: ${after}`);
  expect([edited]).toEqual(parseBallots(`Ana: ${after}`));
});
