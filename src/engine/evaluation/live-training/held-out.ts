// A new model beside the shipped one of its kind, on stories that the new one has not seen.

import { gainLabels } from '../../labels/gain.ts';
import type { CorpusStory } from '../../model/story.ts';
import type { Table } from '../../model/table.ts';
import type { Models } from '../../model/trained-model.ts';
import { METHODS, type MethodName } from '../../selection/methods.ts';
import { rankingLabels } from '../../training/ranking-examples.ts';
import { labelAgreement } from '../label-agreement.ts';
import { methodSystem, scoreSystems, systemWith } from '../score-sheet.ts';
import { comparisonTables } from '../score-tables.ts';
import type { Study } from '../study.ts';
import type { Recipe } from './recipe.ts';

export interface Rivals {
  readonly kind: Recipe['kind'];
  readonly shipped: Models;
  /** The shipped models, with the new one in its place. */
  readonly own: Models;
}

const TAU = 'τ with the label';

function labelsFor(kind: Recipe['kind']): (entry: CorpusStory) => Float32Array {
  if (kind === 'linear' || kind === 'svm') return rankingLabels;
  return ({ story, references }) => gainLabels(story, references).alone;
}

/** The model alone and, if it has a seat there, in the panel. */
export async function heldOutTables(
  { kind, shipped, own }: Rivals,
  words: number,
  study: Study,
): Promise<Table[]> {
  const { corpus, seed, checkpoint } = study;
  const budget = { unit: 'words', amount: words } as const;
  const methods: MethodName[] = METHODS.panel.seats.some(({ voter }) => voter === kind)
    ? [kind, 'panel']
    : [kind];
  const namesOf = (method: MethodName): [string, string] => [`${method}, yours`, `${method}, shipped`];
  const systems = [
    ...methods.flatMap((method) =>
      [own, shipped].map((models, side) =>
        systemWith(models, namesOf(method)[side], METHODS[method], budget),
      ),
    ),
    methodSystem('lead', METHODS.lead, budget),
  ];
  const protocol = { measures: ['ROUGE-1', 'ROUGE-2'] };
  const [scores, gaps] = comparisonTables(
    { sheet: await scoreSystems({ corpus, systems, models: shipped, protocol }, study), part: 'f1', seed },
    {
      id: 'held-out',
      title: 'F1 on the held-out stories',
      notes: [`Whole sentences within ${words} words.`],
    },
    [...methods.map(namesOf), [namesOf(kind)[0], 'lead']],
  );

  const taus = new Map<unknown, number>();
  for (const [name, models, voter] of [
    [namesOf(kind)[0], own, kind],
    [namesOf(kind)[1], shipped, kind],
    ['lead', shipped, 'lead'],
  ] as const)
    taus.set(name, await labelAgreement(corpus, models, voter, labelsFor(kind), checkpoint));
  return [
    {
      ...scores,
      notes: [...scores.notes, 'Kendall’s τ is 1 where a model ranks every sentence as its label does.'],
      columns: [...scores.columns, { name: TAU, format: 'decimal' }],
      rows: scores.rows.map((row) => ({ ...row, [TAU]: taus.get(row.system) })),
    },
    gaps,
  ];
}
