import type { ReactNode } from 'react';

export const CELL_HEIGHT = 28;
/** Any stronger, and the numbers would be hard to read. */
export const STRONGEST_TINT = 0.5;

export interface MatrixCell {
  readonly label: string;
  /** From −1 to 1. Negative cells have another hue, and their label has the sign. */
  readonly strength: number;
  readonly isMarked?: boolean;
}

interface Props {
  readonly cells: readonly (readonly (MatrixCell | undefined)[])[];
  readonly left: number;
  readonly top: number;
  readonly cellWidth: number;
}

/** The tinted cells of a heat map, inside an SVG. */
export function Matrix({ cells, left, top, cellWidth }: Props): ReactNode {
  return cells.flatMap((row, y) =>
    row.map(
      (cell, x) =>
        cell && (
          <g key={`${x} ${y}`} transform={`translate(${left + x * cellWidth} ${top + y * CELL_HEIGHT})`}>
            <rect
              className={cell.strength < 0 ? 'tint cold' : 'tint'}
              x={1}
              y={1}
              width={cellWidth - 2}
              height={CELL_HEIGHT - 2}
              rx={2}
              fillOpacity={0.03 + Math.abs(cell.strength) * (STRONGEST_TINT - 0.03)}
              strokeWidth={cell.isMarked ? 2 : 0}
            />
            <text
              x={cellWidth / 2}
              y={CELL_HEIGHT / 2}
              textAnchor="middle"
              fontWeight={cell.isMarked ? 700 : 400}
            >
              {cell.label}
            </text>
          </g>
        ),
    ),
  );
}
