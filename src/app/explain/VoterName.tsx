import type { ReactNode } from 'react';
import type { VoterLook } from './voters.ts';

export function VoterName({ look: { name, letter, colour } }: { look: VoterLook }): ReactNode {
  return (
    <span className="voter">
      <span className="ring" aria-hidden data-letter={letter} style={{ color: colour }} />
      <bdi>{name}</bdi>
    </span>
  );
}

/** The ring alone, for a chart. */
export function VoterRing({
  look: { name, letter, colour },
  x,
  y,
}: {
  look: VoterLook;
  x: number;
  y: number;
}): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <title>{name}</title>
      <circle r={10} fill="none" strokeWidth={1.5} style={{ stroke: colour }} />
      <text textAnchor="middle" fontSize={12} fontWeight={700} style={{ fill: colour }}>
        {letter}
      </text>
    </g>
  );
}
