import type { ReactNode } from 'react';
import type { Table } from '../../engine/model/table.ts';
import { cellText } from '../../formats/table-text.ts';
import { Panel } from './Panel.tsx';
import { SaveCsv } from './SaveCsv.tsx';

/** A wide table scrolls within its frame, which the keyboard can reach. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="scroller" role="group" aria-label={`${label}, scrollable`} tabIndex={0}>
      {children}
    </div>
  );
}

/** The first column heads the rows. */
export function PlainTable({ table: { title, columns, rows } }: { table: Table }): ReactNode {
  const classOf = (index: number): string => (columns[index].format === 'text' ? 'words' : 'number');
  return (
    <table className="data" aria-label={title}>
      <thead>
        <tr>
          {columns.map(({ name }, index) => (
            <th key={name} scope="col" className={classOf(index)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            {columns.map((column, index) => {
              const Cell = index === 0 ? 'th' : 'td';
              return (
                <Cell key={column.name} scope={index === 0 ? 'row' : undefined} className={classOf(index)}>
                  {cellText(row[column.name], column)}
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A table that can be saved. `children` draw it, where the plain form will not do. */
export function DataTable({ table, children }: { table: Table; children?: ReactNode }): ReactNode {
  return (
    <Panel
      title={table.title}
      notes={table.notes}
      actions={<SaveCsv title={table.title} table={() => table} />}
    >
      <Scroller label={table.title}>{children ?? <PlainTable table={table} />}</Scroller>
    </Panel>
  );
}
