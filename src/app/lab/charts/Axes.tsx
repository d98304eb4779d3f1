import './charts.css';
import type { ScaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';

export type Scale = ScaleLinear<number, number>;

/** The room around the plot, for the legend, the ticks and the axes' names. */
export const MARGIN = { left: 56, right: 14, top: 30, bottom: 42 };
/** About the width of a character of a chart's text. */
export const CHARACTER_WIDTH = 6.4;

const ROOM_FOR_A_TICK = { x: 70, y: 40 };

export function ticksOf(scale: Scale, axis: 'x' | 'y'): { at: number; value: number; text: string }[] {
  const [from, to] = scale.range();
  const count = Math.max(2, Math.abs(to - from) / ROOM_FOR_A_TICK[axis]);
  return scale
    .ticks(count)
    .map((value) => ({ at: scale(value), value, text: scale.tickFormat(count)(value) }));
}

export function extentOf(values: readonly number[]): [number, number] {
  const known = values.filter(Number.isFinite);
  return [Math.min(...known), Math.max(...known)];
}

interface Props {
  readonly x: Scale;
  readonly y: Scale;
  readonly xLabel: string;
  readonly yLabel: string;
  /** Whether x counts something, so that no tick may fall between two numbers. */
  readonly isCount?: boolean;
}

export function Axes({ x, y, xLabel, yLabel, isCount }: Props): ReactNode {
  const [left, right] = x.range();
  const [bottom, top] = y.range();
  return (
    <>
      {ticksOf(y, 'y').map(({ at, value, text }) => (
        <g key={value}>
          <line className={value === 0 ? 'zero-line' : 'grid-line'} x1={left} x2={right} y1={at} y2={at} />
          <text className="faint" x={left - 8} y={at} textAnchor="end">
            {text}
          </text>
        </g>
      ))}
      {ticksOf(x, 'x')
        .filter(({ value }) => !isCount || Number.isInteger(value))
        .map(({ at, value, text }) => (
          <text key={value} className="faint" x={at} y={bottom + 14} textAnchor="middle">
            {isCount ? value : text}
          </text>
        ))}
      <text x={(left + right) / 2} y={bottom + 33} textAnchor="middle">
        {xLabel}
      </text>
      <text transform={`translate(8 ${(top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
        {yLabel}
      </text>
    </>
  );
}

interface LegendProps {
  readonly names: readonly string[];
  readonly left: number;
  /** Draws the key of a series around the origin. */
  readonly children: (series: number) => ReactNode;
}

export function Legend({ names, left, children }: LegendProps): ReactNode {
  return names.map((name, series) => {
    const before = names.slice(0, series).join('').length * CHARACTER_WIDTH + series * 40;
    return (
      <g key={name} transform={`translate(${left + before + 10} 10)`}>
        {children(series)}
        <text x={15}>{name}</text>
      </g>
    );
  });
}
