import { create } from 'zustand';
import type { BackendChoice } from '../../../workers/backend-order.ts';

export const BACKEND_CHOICES: readonly BackendChoice[] = ['auto', 'webgl', 'wasm', 'cpu'];
export const BACKEND_NAMES: Readonly<Record<BackendChoice, string>> = {
  auto: 'Automatic',
  webgl: 'WebGL',
  wasm: 'WASM',
  cpu: 'CPU',
};
const BACKEND_PARAMETER = 'backend';

function backendInUrl(): BackendChoice {
  const asked = new URLSearchParams(location.search).get(BACKEND_PARAMETER)?.toLowerCase();
  return BACKEND_CHOICES.find((choice) => choice === asked) ?? 'auto';
}

export const useBackend = create<BackendChoice>(backendInUrl);

/** The choice goes into the address, so that a reload or a bookmark keeps it. */
export function setBackend(backend: BackendChoice): void {
  const url = new URL(location.href);
  if (backend === 'auto') url.searchParams.delete(BACKEND_PARAMETER);
  else url.searchParams.set(BACKEND_PARAMETER, backend);
  history.replaceState(null, '', url);
  useBackend.setState(backend, true);
}
