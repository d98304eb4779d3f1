import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const SUB_PATH = '/newsroom/tools/nutgraf/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * The plainest static host: the app on a sub-path, and no header but a few types. A test may change `folder`, or set
 * `answer` to take a file's response over.
 */
export async function startHost(folder = 'dist/app') {
  const host = { folder, answer: {}, requests: [] };
  const server = createServer(async (request, response) => {
    host.requests.push(`${request.method} ${request.url}`);
    const { pathname } = new URL(request.url, host.url);
    const file = pathname.slice(SUB_PATH.length) || 'index.html';
    const bytes =
      pathname.startsWith(SUB_PATH) && (await readFile(join(host.folder, file)).catch(() => false));
    if (!bytes) return response.writeHead(404).end();
    response.setHeader('Content-Type', TYPES[extname(file)] ?? 'application/octet-stream');
    if (host.answer[file]) host.answer[file](response, bytes);
    else response.end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

/** For `test.extend`. It makes the host the `baseURL`, so a test goes to './'. */
export const HOST_FIXTURES = {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  serviceWorkers: 'allow',
};
