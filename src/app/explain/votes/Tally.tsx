import { useState, type ReactNode } from 'react';
import { DataTable } from '../../ui/DataTable.tsx';
import { ItemName } from '../ItemLabel.tsx';
import { shown } from '../numbers.ts';
import { VoterName } from '../VoterName.tsx';
import { leadersOf, type Election } from './election.ts';
import { tallyTable } from './tally-table.ts';
import { workingsOf, type Entry } from './workings.ts';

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

const MORE_ROWS = 30;

interface Props {
  readonly election: Election;
  /** By default, as many as Kemeny orders. */
  readonly length?: number;
  readonly title?: string;
}

export function Tally({ election, length = 10, title }: Props): ReactNode {
  const { items, voters, ballots, points, order, ties } = election;
  const [more, setMore] = useState(0);
  const leaders = leadersOf(election, length + more);
  const placeOf = (item: number): string => {
    const tie = ties.find((one) => one.includes(item));
    return `${tie ? '=' : ''}${order.indexOf(tie?.[0] ?? item) + 1}`;
  };
  const workings = workingsOf(election, leaders);
  const scales = workings[0].entries.map(({ scale }) => scale);
  const table = { ...tallyTable(election, leaders, workings), ...(title && { title }) };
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
            <th scope="col" className="number">
              Points
            </th>
          </tr>
        </thead>
        <tbody>
          {leaders.map((item, row) => (
            <tr key={item} data-selected={item === items.selected}>
              <th scope="row" title={items.at(item).text}>
                <span className="place">{placeOf(item)}</span>{' '}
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
              <td className="number points">
                {workings[row].outcome && <small>{workings[row].outcome}</small>} {shown(points[item])}
              </td>
            </tr>
          ))}
        </tbody>
        {scales.some(Boolean) && (
          <tfoot>
            <tr>
              <th scope="row">
                <small>Normalized as</small>
              </th>
              {scales.map((scale, index) => (
                <td key={index} className="number">
                  <small>{scale ? `(raw − ${shown(scale.origin)})`.replace('− −', '+ ') : 'all tied'}</small>{' '}
                  <small>{scale && `÷ ${shown(scale.unit)}`}</small>
                </td>
              ))}
            </tr>
          </tfoot>
        )}
      </table>
      {leaders.length < order.length && (
        <button type="button" className="quiet" onClick={() => setMore(more + MORE_ROWS)}>
          Show more rows
        </button>
      )}
    </DataTable>
  );
}
