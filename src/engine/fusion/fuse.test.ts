import { expect, test } from 'vitest';
import cases from '../../testing/cases/summaries.json';
import { fuse } from './fuse.ts';

const ITEMS = ['A', 'B', 'C'];
const ballot = (scores, weight = 1) => ({ weight, scores: Float32Array.from(scores) });
const named = (points) => Object.fromEntries(ITEMS.map((item, index) => [item, points[index]]));
const caseOf = (id) => cases.find((one) => one.id === id);

test('Borda gives c points for first place and 1 for last, times the weight', () => {
  const { points, order } = fuse({ rule: 'borda' }, [ballot([9, 5, 1]), ballot([0.1, 0.3, 0.2], 2)]);
  expect([...points]).toEqual([3 + 2 * 1, 2 + 2 * 3, 1 + 2 * 2]);
  expect([...order]).toEqual([1, 0, 2]);
});

test('items with equal scores share the mean of their points', () => {
  const { input, expect: wanted } = caseOf('fusion-tied-scores');
  const { points, order } = fuse(
    { rule: 'borda' },
    input.scores.map((scores) => ballot(ITEMS.map((item) => scores[item]))),
  );
  expect(named(points)).toEqual(wanted.points);
  expect(Array.from(order, (index) => ITEMS[index])).toEqual(wanted.order);
});

test('a cycle is shown as a tie, and goes to the earlier item', () => {
  const { input, expect: wanted } = caseOf('fusion-cycle');
  const { points, order, ties } = fuse(
    { rule: 'borda' },
    input.rankings.map((ranking) => ballot(ITEMS.map((item) => -ranking.indexOf(item)))),
  );
  expect(named(points)).toEqual(wanted.points);
  expect(ties).toEqual([Int32Array.of(0, 1, 2)]);
  expect([...order]).toEqual([0, 1, 2]);
});

test('a difference as small as that between back ends is a tie', () => {
  expect([...fuse({ rule: 'borda' }, [ballot([0.5, 0.500001, 0.501])]).ballots[0].ranks]).toEqual([
    2.5, 2.5, 1,
  ]);
});
