import './figures.css';
import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly tabs: readonly { readonly label: string; readonly href: string; readonly isCurrent: boolean }[];
}

/** The parts of a view. They are links, since each has an address. */
export function Tabs({ label, tabs }: Props): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map(({ label: name, href, isCurrent }) => (
        <a key={name} href={href} aria-current={isCurrent ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
