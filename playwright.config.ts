import { defineConfig } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from './scripts/find-chromium.js';

export default defineConfig({
  testDir: 'e2e',
  testIgnore: 'e2e/release/**',
  // The default of half the cores leaves one worker on a small machine.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // The server takes a free port, and Playwright hands the address to the tests through this variable.
  webServer: {
    command: 'node dist/cli/main.js serve --port 0',
    wait: { stdout: /(?<nutgraf_url>http:\/\/\S+)/ },
  },
  use: {
    baseURL: process.env.NUTGRAF_URL,
    viewport: { width: 1440, height: 900 },
    // Otherwise each test would download the whole app for offline use. The tests of that allow it.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
  },
});
