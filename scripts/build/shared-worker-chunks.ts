import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const WORKER_URL = /new URL\('([^']+\.worker\.ts)', import\.meta\.url\)/g;

/**
 * Vite builds each worker by itself, so each would bring its own TF.js and language data: 2 MB more to keep offline
 * for every worker. This makes them entry points of the page's build, where they share chunks.
 */
export function sharedWorkerChunks(): Plugin {
  return {
    name: 'shared-worker-chunks',
    apply: 'build',
    enforce: 'pre',
    // The code that preloads the imports of a lazy chunk needs a document, which a worker lacks.
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          resolveDependencies: (_, imports, { hostType }) => (hostType === 'html' ? imports : []),
        },
      },
    }),
    transform: {
      filter: { code: '.worker.ts' },
      handler(code, importer) {
        return code.replace(WORKER_URL, (_, path: string) => {
          const id = resolve(dirname(importer), path);
          return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id })}`;
        });
      },
    },
  };
}
