import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { HERALD } from '../support/articles.ts';
import { deskOf } from '../support/desk.ts';
import { EVERY_FORMAT } from '../support/every-format.ts';
import { copySource, emptyFolder, run } from '../support/source.ts';

let folder, source;

test.beforeEach(() => {
  folder = emptyFolder();
  source = join(folder, 'source');
  copySource(source);
  run(
    'git init && git add . && git -c user.name=Test -c user.email=test@example.invalid commit -m Test',
    source,
  );
});

test.afterEach(() => rmSync(folder, { recursive: true }));

const INSTALLS = {
  'globally from npm pack': () => {
    const tarball = run('npm pack --silent', source).trim().split('\n').at(-1);
    run(`npm install --global --prefix global ${join(source, tarball)}`, folder);
    return 'global/bin/nutgraf';
  },
  'from a git URL': () => {
    run(`npm install --prefix project git+${pathToFileURL(source)}`, folder);
    return 'project/node_modules/.bin/nutgraf';
  },
  'globally from a git URL': () => {
    run(`npm install --global --install-links --prefix global git+${pathToFileURL(source)}`, folder);
    return 'global/bin/nutgraf';
  },
};

for (const [how, install] of Object.entries(INSTALLS)) {
  test(`installed ${how}, nutgraf summarizes and serves the app`, async ({ page }) => {
    const nutgraf = join(folder, install());
    rmSync(source, { recursive: true });

    for (const [name, content] of Object.entries(EVERY_FORMAT)) writeFileSync(join(folder, name), content);
    const names = Object.keys(EVERY_FORMAT);
    const { summary } = JSON.parse(
      run(`${nutgraf} summarize ${names.join(' ')} --sentences 3 --json`, folder),
    );
    expect(summary).toHaveLength(3);

    const server = spawn(nutgraf, ['--port', '0'], { cwd: folder });
    try {
      await page.goto(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
      await deskOf(page).paste(HERALD);
      expect((await deskOf(page).read()).join(' ')).toBe(HERALD);
    } finally {
      server.kill();
    }
  });
}
