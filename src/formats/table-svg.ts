import { scaleLinear } from 'd3-scale';
import type { Estimate, Plot, Table } from '../engine/model/table.ts';

export interface Point extends Required<Estimate> {
  readonly x: number;
}

const WIDTH = 640;
const HEIGHT = 400;
const FRAME = { left: 64, right: WIDTH - 24, top: 88, bottom: HEIGHT - 52 };
const LEGEND_STEP = 130;
/** Each line has its own dashes too, so that colour is not needed to tell them apart. */
const STROKES = [
  { stroke: '#b3261e', 'stroke-dasharray': 'none' },
  { stroke: '#1f5fa8', 'stroke-dasharray': '7 4' },
  { stroke: '#2e6b3a', 'stroke-dasharray': '2 3' },
];

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, attributes: Record<string, string | number>, content = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(1)) : escape(value)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

function label(text: string, x: number, y: number, attributes: Record<string, string | number> = {}): string {
  return element('text', { x, y, ...attributes }, escape(text));
}

/** A column as it is drawn, with scores times 100. An absent cell gives NaN. */
export function valuesOf({ columns, rows }: Table, column: string): Required<Estimate>[] {
  const unit = columns.find(({ name }) => name === column)?.format === 'score' ? 100 : 1;
  return rows.map(({ [column]: cell }) => {
    const {
      mean,
      low = mean,
      high = mean,
    }: Estimate = typeof cell === 'object' ? cell : { mean: Number(cell) };
    return { mean: unit * mean, low: unit * low, high: unit * high };
  });
}

export function pointsOf(table: Table, plot: Plot, line: string): Point[] {
  return valuesOf(table, line).map((value, row) => ({ x: Number(table.rows[row][plot.x]), ...value }));
}

/** A line chart of the table, with its intervals as bands. `subtitle` says what data it shows. */
export function plotSvg(table: Table, plot: Plot, subtitle: string): string {
  const lines = plot.lines.map((line) => pointsOf(table, plot, line));
  const all = lines.flat();
  const xs = all.map((point) => point.x);
  const x = scaleLinear([Math.min(...xs), Math.max(...xs)], [FRAME.left, FRAME.right]);
  const y = scaleLinear(
    [Math.min(...all.map(({ low }) => low)), Math.max(...all.map(({ high }) => high))],
    [FRAME.bottom, FRAME.top],
  ).nice(6);
  const path = (points: readonly Point[], part: keyof Estimate): string =>
    points.map((point) => `${x(point.x).toFixed(1)},${y(point[part]).toFixed(1)}`).join(' ');
  const centred = { 'text-anchor': 'middle' };

  const axes = [
    ...y
      .ticks(6)
      .flatMap((tick) => [
        element('line', { x1: FRAME.left, x2: FRAME.right, y1: y(tick), y2: y(tick), stroke: '#ddd' }),
        label(y.tickFormat(6)(tick), FRAME.left - 8, y(tick) + 4, { 'text-anchor': 'end' }),
      ]),
    ...x
      .ticks(Math.min(table.rows.length - 1, 10))
      .map((tick) => label(String(tick), x(tick), FRAME.bottom + 20, centred)),
    label(plot.x, (FRAME.left + FRAME.right) / 2, HEIGHT - 12, centred),
    label(plot.yLabel, -(FRAME.top + FRAME.bottom) / 2, 18, { ...centred, transform: 'rotate(-90)' }),
  ];
  const series = lines.flatMap((points, index) => {
    const pen = { ...STROKES[index % STROKES.length], 'stroke-width': 2, fill: 'none' };
    const band = `${path(points, 'high')} ${path(points.toReversed(), 'low')}`;
    const key = FRAME.left + index * LEGEND_STEP;
    return [
      element('polygon', { points: band, fill: pen.stroke, opacity: 0.1 }),
      element('polyline', { points: path(points, 'mean'), ...pen }),
      element('line', { x1: key, x2: key + 28, y1: 68, y2: 68, ...pen }),
      label(plot.lines[index], key + 34, 72),
    ];
  });
  const hasBands = all.some(({ low, high }) => low < high);
  const parts = [
    element('title', {}, escape(`${table.title}: ${subtitle}`)),
    element('desc', {}, escape(table.notes.join(' '))),
    element('rect', { width: WIDTH, height: HEIGHT, fill: '#fff' }),
    label(table.title, FRAME.left, 24, { 'font-size': 14, 'font-weight': 'bold' }),
    label(hasBands ? `${subtitle}, with 95% intervals` : subtitle, FRAME.left, 44, { fill: '#555' }),
    ...axes,
    ...series,
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    width: WIDTH,
    role: 'img',
    fill: '#222',
    'font-family': 'system-ui, sans-serif',
    'font-size': 12,
  };
  return `${element('svg', root, `\n${parts.join('\n')}\n`)}\n`;
}
