import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Table } from '../../engine/model/table.ts';
import { PlainTable, Scroller } from './DataTable.tsx';
import { download } from './download.ts';
import { Panel } from './Panel.tsx';
import { SaveCsv } from './SaveCsv.tsx';
import { standaloneSvg } from './standalone-svg.ts';

/** A chart's units are pixels at the usual size of type. With larger type, all of it grows. */
const UNITS_PER_REM = 16;

interface Props {
  /** The same numbers as the chart, with its title and notes. */
  readonly table: Table;
  readonly height: number;
  /** Draws the inside of the SVG, for the width that there is. */
  readonly children: (width: number) => ReactNode;
}

/** A chart that can be saved. Screen readers get its table, which anyone can show. */
export function Figure({ table, height, children }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState<number>();
  const [isTableShown, setIsTableShown] = useState(false);
  const { id, title, notes } = table;

  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = (): void =>
      setWidth(
        Math.round(
          (element.clientWidth * UNITS_PER_REM) /
            parseFloat(getComputedStyle(document.documentElement).fontSize),
        ),
      );
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const actions = (
    <>
      <button
        type="button"
        className="quiet"
        aria-label={`Table: ${title}`}
        aria-expanded={isTableShown}
        onClick={() => setIsTableShown(!isTableShown)}
      >
        Table
      </button>
      <button
        type="button"
        className="quiet"
        aria-label={`Save as SVG: ${title}`}
        onClick={() =>
          svg.current && download(id, '.svg', standaloneSvg(svg.current, title), 'image/svg+xml')
        }
      >
        Save as SVG
      </button>
      <SaveCsv title={title} table={() => table} />
    </>
  );
  return (
    <Panel title={title} notes={notes} actions={actions}>
      <div ref={frame} className="chart" style={{ height: `${height / UNITS_PER_REM}rem` }}>
        {width !== undefined && width > 0 && (
          <svg ref={svg} viewBox={`0 0 ${width} ${height}`} width={width} height={height} aria-hidden>
            {children(width)}
          </svg>
        )}
      </div>
      {isTableShown ? (
        <Scroller label={title}>
          <PlainTable table={table} />
        </Scroller>
      ) : (
        <div className="for-screen-readers">
          <PlainTable table={table} />
        </div>
      )}
    </Panel>
  );
}
