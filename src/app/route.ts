import { useMemo } from 'react';
import { create } from 'zustand';

export const ROUTES = { desk: '#/', explain: '#/explain', lab: '#/lab' } as const;

export type View = keyof typeof ROUTES;

/** `#/explain/lessons/2?present=1` has the view "explain" and the path "lessons", "2". */
export interface Route {
  readonly view: View;
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

/** Safari throws if the address is replaced more than 100 times in 10 seconds, as a slider would. */
const REPLACE_DELAY_MS = 120;

export const useHash = create<string>(() => location.hash);
let replacing: ReturnType<typeof setTimeout> | undefined;

window.addEventListener('hashchange', () => {
  clearTimeout(replacing);
  useHash.setState(location.hash, true);
});

/** Changes the address without adding to the history. */
export function replaceHash(hash: string, state: unknown): void {
  const from = location.hash;
  useHash.setState(hash, true);
  clearTimeout(replacing);
  replacing = setTimeout(() => {
    // A link may have been followed whose event has yet to come.
    if (location.hash === from) history.replaceState(state, '', hash);
  }, REPLACE_DELAY_MS);
}

/** An address that names no view opens the Desk. */
export function parseRoute(hash: string): Route {
  const [, address = '', query] = /^#\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [view, ...path] = address.split('/').filter(Boolean);
  return {
    view: view === 'explain' || view === 'lab' ? view : 'desk',
    path,
    query: new URLSearchParams(query),
  };
}

export function useRoute(): Route {
  const hash = useHash();
  return useMemo(() => parseRoute(hash), [hash]);
}

export function useView(): View {
  return useHash((hash) => parseRoute(hash).view);
}
