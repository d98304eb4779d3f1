import type { ReactNode } from 'react';
import type { Gains } from '../../../engine/explanation/redundancy.ts';
import type { Table } from '../../../engine/model/table.ts';
import { Figure } from '../../ui/Figure.tsx';
import type { Items } from '../items.ts';
import { CELL_HEIGHT, Matrix } from '../Matrix.tsx';
import { fixed, rounded } from '../numbers.ts';

const LEFT = 48;
const TOP = 22;
const NARROWEST_CELL = 54;

interface Props {
  readonly gains: readonly Gains[];
  /** The sentences s′. */
  readonly chosen: readonly number[];
  readonly items: Items;
  /** The power of the word count that the method divides the minimum by. */
  readonly lengthExponent?: number;
}

/** f(s|s′) for each leader s and each chosen s′. */
export function GainMap({ gains, chosen, items, lengthExponent }: Props): ReactNode {
  const headings = ['alone', ...chosen.map((given) => `given ${items.at(given).name}`)];
  const rows = gains.map(({ sentence, alone, beside }) => {
    const values = chosen.map((given) =>
      given === sentence ? undefined : beside.find((gain) => gain.given === given)?.value,
    );
    const least = chosen.length === 0 ? alone : Math.min(...values.map((value) => value ?? Infinity));
    return { item: items.at(sentence), values: [alone, ...values], least };
  });
  const most = Math.max(1e-9, ...rows.flatMap(({ values }) => values.map((value) => Math.abs(value ?? 0))));
  const table: Table = {
    id: 'gains',
    title: 'f(s given s′)',
    notes: [
      'What the network expects each sentence s to add beside each chosen s′. The lowest, in a frame, is its score. “Alone” counts only for the first pick.',
      ...(lengthExponent === undefined
        ? []
        : [`This method then divides it by the sentence’s words to the power ${lengthExponent}.`]),
    ],
    columns: [
      { name: 'Sentence', format: 'text' },
      ...headings.map((name) => ({ name, format: 'plain' as const })),
    ],
    rows: rows.map(({ item, values }) => ({
      Sentence: item.name,
      ...Object.fromEntries(
        values.map((value, column) => [headings[column], value === undefined ? value : rounded(value)]),
      ),
    })),
  };
  const cells = rows.map(({ values, least }) =>
    values.map((value) =>
      value === undefined
        ? undefined
        : { label: fixed(value, 4), strength: value / most, isMarked: value === least },
    ),
  );

  return (
    <Figure
      table={table}
      height={TOP + rows.length * CELL_HEIGHT}
      leastWidth={LEFT + NARROWEST_CELL * headings.length}
    >
      {(width) => {
        const cellWidth = Math.min(90, (width - LEFT) / headings.length);
        return (
          <>
            {[{ name: 'alone', colour: 'var(--muted)' }, ...chosen.map(items.at)].map(
              ({ name, colour }, column) => (
                <text
                  key={name}
                  x={LEFT + (column + 0.5) * cellWidth}
                  y={10}
                  textAnchor="middle"
                  fontWeight={700}
                  style={{ fill: colour }}
                >
                  {column > 0 && 's′ = '}
                  {name}
                </text>
              ),
            )}
            {rows.map(({ item: { name, colour } }, row) => (
              <text key={name} y={TOP + (row + 0.5) * CELL_HEIGHT} fontWeight={700} style={{ fill: colour }}>
                {name}
              </text>
            ))}
            <Matrix cells={cells} left={LEFT} top={TOP} cellWidth={cellWidth} />
          </>
        );
      }}
    </Figure>
  );
}
