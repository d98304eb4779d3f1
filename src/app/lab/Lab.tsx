import './lab.css';
import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { ROUTES, useRoute } from '../route.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { Backends } from './backends/Backends.tsx';
import { Compare } from './compare/Compare.tsx';
import { Labels } from './labels/Labels.tsx';
import { Train } from './train/Train.tsx';

const PARTS = [
  { name: 'labels', label: 'Labels', Page: Labels },
  { name: 'compare', label: 'Compare', Page: Compare },
  { name: 'train', label: 'Train', Page: Train },
  { name: 'backends', label: 'Back ends', Page: Backends },
];

/** A tab leads back to its part with the settings that it was left with. */
const useLastAddresses = create<Readonly<Partial<Record<string, string>>>>(() => ({}));

export function Lab(): ReactNode {
  const { path, query } = useRoute();
  const lastAddresses = useLastAddresses();
  const { name: current, Page } = PARTS.find(({ name }) => name === path[0]) ?? PARTS[0];
  useEffect(() => {
    useLastAddresses.setState({
      [current]: `${ROUTES.lab}/${current}${query.size > 0 ? `?${String(query)}` : ''}`,
    });
  }, [current, query]);

  return (
    <main className="page lab">
      <Tabs
        label="Parts of the Lab"
        tabs={PARTS.map(({ name, label }) => ({
          label,
          href: lastAddresses[name] ?? `${ROUTES.lab}/${name}`,
          isCurrent: name === current,
        }))}
      />
      <Page />
    </main>
  );
}
