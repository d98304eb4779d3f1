import type { ReactNode } from 'react';
import { RULES } from '../../../engine/fusion/fuse.ts';
import { disagreement } from '../../../engine/fusion/kemeny.ts';
import type { Table } from '../../../engine/model/table.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { ItemName } from '../ItemLabel.tsx';
import { rounded, shown } from '../numbers.ts';
import { VoterName } from '../VoterName.tsx';
import { leadersOf, type Election } from './election.ts';
import { describeRule, RULE_LABELS } from './rules.ts';
import { workingsOf, type Entry, type Workings } from './workings.ts';

function notesOn({ counting, ballots, order, ties, finalists }: Election): string[] {
  const isComplete = ballots.every(({ listed = order.length }) => listed === order.length);
  return [
    RULES[counting.rule].share === undefined && 'The cells hold ranks.',
    describeRule(counting, order.length),
    counting.rule === 'combmnz' &&
      isComplete &&
      'Every ballot lists everything, so this is CombSUM’s order. Try a cut-off.',
    !isComplete && 'Whatever a ballot does not list ties for its last place.',
    finalists &&
      `Only the ${finalists.length} that Borda puts first are compared. The rest follow with points below 0.`,
    counting.rule === 'kemeny' &&
      `This order goes against preferences that weigh ${shown(disagreement(ballots, [...order.subarray(0, finalists?.length)]))} in all.`,
    ties.length > 0 && 'Of tied items (=), the earlier goes first.',
  ].filter((note) => typeof note === 'string');
}

function tableOf(election: Election, leaders: readonly number[], workings: readonly Workings[]): Table {
  const { items, voters, points, counting } = election;
  const rows = leaders.map((item, row) => {
    const numbers = workings[row].entries.flatMap(({ rank, score, share, weight }, index) =>
      Object.entries({ Rank: rank, 'Raw score': score, Share: share, Weight: weight }).map(
        ([name, value]) => [`${name}, ${voters[index].name}`, value] as const,
      ),
    );
    const cells = [...numbers, ...Object.entries(workings[row].between), ['Points', points[item]] as const];
    return {
      Item: items.at(item).name,
      ...Object.fromEntries(
        cells.flatMap(([name, value]) => (value === undefined ? [] : [[name, rounded(value)]])),
      ),
    };
  });
  const names = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return {
    id: 'tally',
    title: `The tally, by ${RULE_LABELS[counting.rule]}`,
    notes: notesOn(election),
    columns: names.map((name) => ({ name, format: 'plain' })),
    rows,
  };
}

function EntryCell({ entry: { rank, isListed, score, share, weight } }: { entry: Entry }): ReactNode {
  const place = isListed ? `rank ${rank}` : 'not listed';
  if (share === undefined) return <td className="number">{isListed ? rank : <small>{place}</small>}</td>;
  return (
    <td className="number">
      <small>{score === undefined ? place : `raw ${shown(score)}`}</small>{' '}
      {weight !== 1 && <small>{`${shown(share)} × ${weight} = `}</small>}{' '}
      <data value={weight * share}>{shown(weight * share)}</data>
    </td>
  );
}

export function Tally({
  election,
  length = 8,
  title,
}: {
  election: Election;
  length?: number;
  title?: string;
}): ReactNode {
  const { items, voters, ballots, points, order, ties } = election;
  const leaders = leadersOf(election, length);
  const workings = workingsOf(election, leaders);
  const table = { ...tableOf(election, leaders, workings), ...(title && { title }) };
  return (
    <DataTable table={table}>
      <table className="data tally-table" aria-label={table.title}>
        <thead>
          <tr>
            <th scope="col">Item</th>
            {voters.map((look, index) => (
              <th key={look.name} scope="col" className="number">
                <VoterName look={look} />{' '}
                {ballots.some(({ weight }) => weight !== 1) && (
                  <small>weight&nbsp;{ballots[index].weight}</small>
                )}
              </th>
            ))}
            {[...Object.keys(workings[0].between), 'Points'].map((name) => (
              <th key={name} scope="col" className="number">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {leaders.map((item, row) => (
            <tr key={item} data-selected={item === items.selected}>
              <th scope="row" title={items.at(item).text}>
                <span className="place">
                  {ties.some((tie) => tie.includes(item)) && <abbr title="Tied">=</abbr>}
                  {order.indexOf(item) + 1}
                </span>{' '}
                {items.select ? (
                  <button
                    type="button"
                    className="link"
                    aria-current={item === items.selected}
                    onClick={() => items.select?.(item)}
                  >
                    <ItemName item={items.at(item)} />
                  </button>
                ) : (
                  <ItemName item={items.at(item)} />
                )}
              </th>
              {workings[row].entries.map((entry, index) => (
                <EntryCell key={index} entry={entry} />
              ))}
              {Object.entries(workings[row].between).map(([name, value]) => (
                <td key={name} className="number">
                  {value !== undefined && shown(value)}
                </td>
              ))}
              <td className="number points">{shown(points[item])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </DataTable>
  );
}
