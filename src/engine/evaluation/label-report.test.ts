import { expect, test } from 'vitest';
import { electorateOf } from '../../testing/stories.ts';
import { reportLabels } from './label-report.ts';

const ARTICLES = [
  'Cats sleep all day. Fire closed the port today. Crews came at dawn.',
  'A fire closed the port.',
];
const REFERENCE = 'Fire closed the port. Crews came.';

async function report(question) {
  const budget = { unit: 'sentences', amount: 2 };
  const usual = { reference: REFERENCE, label: 'zipf', alpha: 1, budget, count: 10, yours: [] };
  return reportLabels(await electorateOf(ARTICLES), { ...usual, ...question });
}

test('the working of each sentence adds up to its Zipf label', async () => {
  for (const selected of [0, 1, 2, 3]) {
    const { working, labels } = await report({ selected, alpha: 0.5 });
    const terms = working.parts.map(({ weight, hits, size }) => (weight * hits) / size);
    expect(terms.reduce((a, b) => a + b) / 2).toBeCloseTo(labels.zipf[selected]);
  }
});

test('the Zipf label chooses one fact twice, and the gain does not', async () => {
  const textsBy = async (label) => (await report({ label })).best.map(({ text }) => text).sort();
  expect(await textsBy('zipf')).toEqual(['A fire closed the port.', 'Fire closed the port today.']);
  expect(await textsBy('gain')).toEqual(['Crews came at dawn.', 'A fire closed the port.'].sort());
});

test('gains are listed best first, each with what it adds to the selected sentence', async () => {
  const { rows, labels, working } = await report({ label: 'gain', selected: 3, count: 3 });
  expect(labels.gain).toBeCloseToAll([0, 3 / 5, 1 / 5, 3 / 5]);
  expect(rows.map(({ sentence, after }) => [sentence, after])).toEqual([
    [1, 0],
    [3, 0],
    [2, 1 / 5],
  ]);
  expect(working.matches.map(({ start, end }) => REFERENCE.slice(start, end))).toEqual([
    'Fire closed',
    'closed the',
    'the port',
  ]);
});

test('a reference in which ROUGE finds no word is refused', async () => {
  await expect(report({ reference: 'Пожар в порту.' })).rejects.toThrow('no word that ROUGE counts');
});
