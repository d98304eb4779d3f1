import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The browser named by CHROMIUM_PATH, else the one on PATH. Undefined leaves the choice to Playwright.
 * @returns {string | undefined}
 */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));
}

/** Chromium heeds only the last list, so this repeats those of Playwright's that matter here. */
const UNWANTED_FEATURES = [
  ...[
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsUpgrades',
    'LensOverlay',
    'MediaRouter',
    'PaintHolding',
    'ThirdPartyStoragePartitioning',
    'OptimizationHints',
  ],
  // Each new window would load the address bar's own pages, at a quarter of the cost of a test.
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'InitialWebUI',
    'WebUIReloadButton',
    'PreloadTopChromeWebUI',
    'SpareRendererForSitePerProcess',
  ],
];

/** Keeps Chromium from calling home, which on a closed network only slows it down, and from other idle work. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  `--disable-features=${UNWANTED_FEATURES.join(',')}`,
];
