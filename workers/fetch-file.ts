import { InputError } from '../src/engine/model/work.ts';

/** The build fills it in, by file name. It keeps this release's code from running with another's model. */
declare const MODEL_INTEGRITIES: Partial<Record<string, string>>;

/** Fetches one of the app's own files. `what` names it for the user. */
export async function fetchFile(url: URL, what: string): Promise<Uint8Array> {
  const integrity = MODEL_INTEGRITIES[url.pathname.slice(url.pathname.lastIndexOf('/') + 1)];
  try {
    // The browser's cache may hold the last release's file under the same name.
    const response = await fetch(url, { integrity, cache: 'no-cache' });
    // Some hosts answer for a missing file with the app's own page.
    if (response.ok && !response.headers.get('content-type')?.includes('html'))
      return new Uint8Array(await response.arrayBuffer());
  } catch {
    // A broken connection needs the same advice as a missing file.
  }
  throw new InputError(
    `${what} could not be loaded. Check your connection, then try again. If Nutgraf was updated, reload the page.`,
  );
}
