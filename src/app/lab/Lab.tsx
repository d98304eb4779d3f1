import type { ReactNode } from 'react';

export function Lab(): ReactNode {
  return <main className="page lab" />;
}
