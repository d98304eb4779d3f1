import type { ReactNode } from 'react';
import { kendallTauOfRanks } from '../../../engine/fusion/kendall.ts';
import type { Table } from '../../../engine/model/table.ts';
import { openingOf } from '../../../formats/article-labels.ts';
import { Figure } from '../../ui/Figure.tsx';
import { CELL_HEIGHT, Matrix } from '../Matrix.tsx';
import { fixed } from '../numbers.ts';
import { VoterRing } from '../VoterName.tsx';
import { FUSED } from '../voters.ts';
import { fusedRanks, type Election } from './election.ts';

const LEFT = 86;
const TOP = 26;
const NARROWEST_CELL = 38;

/** Kendall's τ between every two voters, and between each and the fused order. */
export function Agreement({ election }: { election: Election }): ReactNode {
  const { voters, ballots } = election;
  const looks = [...voters.slice(1), FUSED];
  const rankings = [...ballots.map(({ ranks }) => ranks), fusedRanks(election)];
  const taus = looks.map((_, row) =>
    rankings.slice(0, row + 1).map((ranks) => kendallTauOfRanks(ranks, rankings[row + 1])),
  );
  const headings = voters.map(({ name }) => `τ with ${name}`);
  const table: Table = {
    id: 'agreement',
    title: 'Agreement',
    notes: [
      'Kendall’s τ is 1 for the same order, 0 for unrelated ones and −1 for opposites. Voters that agree add little to each other, and can outvote one that knows better.',
      ...(ballots.some(({ ranks, listed = ranks.length }) => listed < ranks.length)
        ? ['Items that a ballot does not list count as tied, which can make voters look more alike.']
        : []),
    ],
    columns: [
      { name: 'Ranking', format: 'text' },
      ...headings.map((name) => ({ name, format: 'decimal' as const })),
    ],
    rows: looks.map(({ name }, row) => ({
      Ranking: name,
      ...Object.fromEntries(taus[row].map((tau, column) => [headings[column], tau])),
    })),
  };
  const cells = taus.map((row) =>
    row.map((tau) => ({ label: tau === undefined ? '–' : fixed(tau, 2), strength: tau ?? 0 })),
  );

  return (
    <Figure
      table={table}
      height={TOP + looks.length * CELL_HEIGHT}
      leastWidth={LEFT + NARROWEST_CELL * voters.length}
    >
      {(width) => {
        const cellWidth = Math.min(72, (width - LEFT) / voters.length);
        return (
          <>
            {voters.map((look, column) => (
              <VoterRing key={column} look={look} x={LEFT + (column + 0.5) * cellWidth} y={11} />
            ))}
            {looks.map((look, row) => (
              <g key={row}>
                <VoterRing look={look} x={11} y={TOP + (row + 0.5) * CELL_HEIGHT} />
                <text x={27} y={TOP + (row + 0.5) * CELL_HEIGHT}>
                  {openingOf(look.name, 9)}
                </text>
              </g>
            ))}
            <Matrix cells={cells} left={LEFT} top={TOP} cellWidth={cellWidth} />
          </>
        );
      }}
    </Figure>
  );
}
