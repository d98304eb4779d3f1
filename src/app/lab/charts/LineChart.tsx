import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import type { ReactNode } from 'react';
import type { Plot, Table } from '../../../engine/model/table.ts';
import { pointsOf, type Point } from '../../../formats/table-svg.ts';
import { Figure } from '../../ui/Figure.tsx';
import { Axes, extentOf, Legend, MARGIN } from './Axes.tsx';

const HEIGHT = 260;

interface Props {
  readonly table: Table;
  readonly plot: Plot;
  /** A point that the axes must reach, so that they hold still while a curve grows. */
  readonly reach?: { readonly x: number; readonly y: number };
}

/** A line for each column of the plot, with its intervals as a band. */
export function LineChart({ table, plot, reach }: Props): ReactNode {
  const lines = plot.lines.map((name) => pointsOf(table, plot, name));
  const all = [...lines.flat(), ...(reach ? [{ x: reach.x, low: reach.y, high: reach.y }] : [])];
  const y = scaleLinear(extentOf(all.flatMap(({ low, high }) => [low, high])), [
    HEIGHT - MARGIN.bottom,
    MARGIN.top,
  ]).nice(5);

  const notes = all.some(({ low, high }) => low < high)
    ? ['Bands are 95% intervals.', ...table.notes]
    : table.notes;

  return (
    <Figure table={{ ...table, notes }} height={HEIGHT}>
      {(width) => {
        const x = scaleLinear(extentOf(all.map((point) => point.x)), [MARGIN.left, width - MARGIN.right]);
        const across = (point: Point): number => x(point.x);
        const curve = line(across, ({ mean }) => y(mean));
        const band = area(
          across,
          ({ low }) => y(low),
          ({ high }) => y(high),
        );
        const isCount = all.every((point) => Number.isInteger(point.x));
        return (
          <>
            <Axes x={x} y={y} xLabel={plot.x} yLabel={plot.yLabel} isCount={isCount} />
            <Legend names={plot.lines} left={Math.min(MARGIN.left, width - 300)}>
              {(series) => <path className={`curve series-${series}`} d="M-10,0H10" />}
            </Legend>
            {lines.map((points, series) => (
              <g key={series} className={`series-${series}`}>
                <path className="band" d={band(points) ?? undefined} />
                <path className="curve" d={curve(points) ?? undefined} />
                {points.slice(-1).map((point) => (
                  <circle key="last" className="dot" cx={x(point.x)} cy={y(point.mean)} r={3} />
                ))}
              </g>
            ))}
          </>
        );
      }}
    </Figure>
  );
}
