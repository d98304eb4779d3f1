import type { ReactNode } from 'react';
import type { Gain } from '../../../engine/explanation/redundancy.ts';
import type { Table } from '../../../engine/model/table.ts';
import { plural } from '../../../engine/text/plural.ts';
import { PASS_REASONS } from '../../../formats/pass-reasons.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { ItemLabel } from '../ItemLabel.tsx';
import type { Items } from '../items.ts';
import { rounded, shown } from '../numbers.ts';
import { measureOf, type Step } from './steps.ts';

export interface Leader {
  readonly sentence: number;
  /** Among those that stood at this step, from 1. */
  readonly place: number;
  /** Its place at the vote before, among the same sentences. */
  readonly placeBefore?: number;
  readonly closest?: Gain;
}

interface Props {
  readonly step: Step;
  readonly leaders: readonly Leader[];
  readonly items: Items;
  readonly takesMinimum: boolean;
}

function outcomeOf({ added, passed }: Step, sentence: number): string {
  const event = added.find((one) => one.sentence === sentence);
  if (event) return event.type === 'bring' ? `Brought as ${event.reason}` : 'Picked';
  const pass = passed.find((one) => one.sentence === sentence);
  return pass ? PASS_REASONS[pass.reason] : '';
}

function Move({ leader: { place, placeBefore = place } }: { leader: Leader }): ReactNode {
  if (place === placeBefore) return null;
  return (
    <small role="img" aria-label={`from place ${placeBefore}`}>
      {place < placeBefore ? '▲' : '▼'}
      {Math.abs(place - placeBefore)}
    </small>
  );
}

export function Leaders({ step, leaders, items, takesMinimum }: Props): ReactNode {
  const measure = step.vote.ballots.length === 1 ? 'Score' : 'Points';
  const rows = leaders.map(({ sentence, place, closest }) => {
    const shares = closest?.sharedCount ? plural(closest.sharedCount, 'word') : 'no words';
    const beside = closest && items.at(closest.given).name;
    return {
      Place: place,
      Item: items.at(sentence).name,
      Sentence: items.at(sentence).text,
      [measure]: rounded(measureOf(step.vote, sentence) ?? 0),
      Overlap: !closest
        ? ''
        : takesMinimum
          ? `${beside} sets its minimum, ${shown(closest.value)}. They share ${shares}.`
          : closest.sharedCount > 0
            ? `Shares ${shares} with ${beside}.`
            : '',
      Outcome: outcomeOf(step, sentence),
    };
  });
  const table: Table = {
    id: `leaders-${step.number}`,
    title: 'The leaders',
    notes: [
      step.isVoteNew
        ? `A vote on ${plural(step.vote.candidates.length, 'sentence')}.`
        : 'This method counts once, so the first vote still stands.',
      ...(step.chosen.length > 0
        ? ['Marked words are shared with the chosen sentence that is named, stop words aside.']
        : []),
    ],
    columns: Object.keys(rows[0]).map((name) => ({ name, format: 'plain' })),
    rows,
  };

  return (
    <DataTable table={table}>
      <table className="data leaders" aria-label={table.title}>
        <thead>
          <tr>
            <th scope="col" className="number">
              Place
            </th>
            <th scope="col">Sentence</th>
            <th scope="col" className="number">
              {measure}
            </th>
          </tr>
        </thead>
        <tbody>
          {leaders.map((leader, row) => (
            <tr
              key={leader.sentence}
              data-chosen={step.added.some(({ sentence }) => sentence === leader.sentence)}
            >
              <th scope="row" className="number">
                {leader.place} <Move leader={leader} />
              </th>
              <td className="text">
                <ItemLabel items={items} index={leader.sentence} marks={leader.closest?.shared} />
                <p className="hint remark">
                  {rows[row].Outcome && <strong className="outcome">{rows[row].Outcome}. </strong>}
                  {rows[row].Overlap}
                </p>
              </td>
              <td className="number points">{shown(measureOf(step.vote, leader.sentence) ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </DataTable>
  );
}
