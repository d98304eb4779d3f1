import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type { Table } from '../../../engine/model/table.ts';
import { valuesOf } from '../../../formats/table-svg.ts';
import { cellText } from '../../../formats/table-text.ts';
import { Figure } from '../../ui/Figure.tsx';
import { CHARACTER_WIDTH, extentOf, Legend, ticksOf } from './Axes.tsx';

/** In characters. Longer names get taller rows, so that on a narrow screen they can stand above the dots. */
const LONGEST_NAME_BESIDE = 18;
const ROOM_FOR_A_VALUE = 56;
const ROOM_FOR_TICKS = 24;

function Marker({ series, x = 0, y = 0 }: { series: number; x?: number; y?: number }): ReactNode {
  return series === 0 ? (
    <circle className="dot series-0" cx={x} cy={y} r={4.5} />
  ) : (
    <path className="diamond series-2" d={`M${x},${y - 6}l6,6l-6,6l-6,-6z`} />
  );
}

interface Props {
  /** Its first column names the rows. Each of the others, at most two, is a series. */
  readonly table: Table;
  readonly hasZero?: boolean;
}

/** A dot for each row, with its interval as a bar. */
export function DotChart({ table, hasZero }: Props): ReactNode {
  const [heading, ...columns] = table.columns;
  const names = table.rows.map((row) => cellText(row[heading.name], heading));
  const series = columns.map(({ name }) => valuesOf(table, name));
  const extent = extentOf([
    ...series.flat().flatMap(({ low, high }) => [low, high]),
    ...(hasZero ? [0] : []),
  ]);
  const longest = Math.max(...names.map(({ length }) => length));
  const isTall = longest > LONGEST_NAME_BESIDE;
  const rowHeight = isTall ? 34 : 23;
  const top = series.length > 1 ? 26 : 2;
  const bottom = top + names.length * rowHeight;
  const roomForNames = longest * CHARACTER_WIDTH + 24;

  return (
    <Figure table={table} height={bottom + ROOM_FOR_TICKS}>
      {(width) => {
        const isStacked = isTall && roomForNames > width / 2.5;
        const left = isStacked ? 14 : roomForNames;
        const x = scaleLinear(extent, [left, width - ROOM_FOR_A_VALUE]).nice();
        return (
          <>
            {ticksOf(x, 'x').map(({ at, value, text }) => (
              <g key={value}>
                <line
                  className={value === 0 ? 'zero-line' : 'grid-line'}
                  x1={at}
                  x2={at}
                  y1={top}
                  y2={bottom}
                />
                <text className="faint" x={at} y={bottom + 13} textAnchor="middle">
                  {text}
                </text>
              </g>
            ))}
            {series.length > 1 && (
              <Legend names={columns.map(({ name }) => name)} left={left}>
                {(index) => <Marker series={index} />}
              </Legend>
            )}
            {names.map((name, row) => {
              const y = top + (row + 1) * rowHeight - 11;
              const cell = table.rows[row][columns[0].name];
              return (
                <g key={row}>
                  <text y={isStacked ? y - 15 : y}>{name}</text>
                  {series.map(
                    ({ [row]: { mean, low, high } }, index) =>
                      !Number.isNaN(mean) && (
                        <g key={index}>
                          <line className="interval series-0" x1={x(low)} x2={x(high)} y1={y} y2={y} />
                          <Marker series={index} x={x(mean)} y={y} />
                        </g>
                      ),
                  )}
                  <text x={width} y={y} textAnchor="end">
                    {cellText(typeof cell === 'object' ? cell.mean : cell, columns[0])}
                  </text>
                </g>
              );
            })}
          </>
        );
      }}
    </Figure>
  );
}
