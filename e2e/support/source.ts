import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Outside the checkout, so that nothing in it can resolve a package from there. */
export function emptyFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), 'nutgraf-')));
}

/** What a clone would have if everything were committed now. */
export function copySource(to) {
  const files = String(execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']));
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(to, file));
}

/** As from a fresh shell: `npm run` hands its own settings down, and they name this checkout. */
export function run(command, cwd) {
  const isInherited = (name) => /^npm_(?:package|lifecycle|config_local_prefix)/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isInherited(name)));
  return String(execSync(command, { cwd, env, stdio: 'pipe' }));
}
