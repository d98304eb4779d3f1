// Lets `npm start` and `npm test` work alone in a fresh clone. It runs before anything is installed, so it is
// plain JavaScript.

import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// Otherwise npm installs a link to its temporary clone, and fails minutes later with no hint of the cause.
const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global, npm_config_install_links } = process.env;
if (gitUrl && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error('To install Nutgraf globally from a git URL, add --install-links.');
  process.exit(1);
}

// npm writes its own copy of the lock file as the last step of an install.
if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  console.error('Installing dependencies…');
  // The scripts would build the app, which the caller is about to do. No dependency needs its own.
  // A global install from a git URL runs this too, and hands its --global down.
  execSync('npm ci --include=dev --ignore-scripts --global=false', {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
