import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from '../support/desk.ts';

const ownFiles = () => readFileSync('dist/app/index.html', 'utf8').match(/assets\/[^"]+/g);

// One careless import from the engine brings the language data into the page.
test('the page’s own script is under 150 kB gzipped', () => {
  const scripts = ownFiles().filter((file) => file.endsWith('.js'));
  const sizes = scripts.map((script) => gzipSync(readFileSync(`dist/app/${script}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
});

test('the Desk takes input with that script alone, and summarizes once the rest has come', async ({
  page,
  context,
  desk,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/\/(?:assets|models)\//, async (route) => {
    if (!ownFiles().some((file) => route.request().url().endsWith(file))) await released;
    await route.continue();
  });
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await desk.pasteBox.fill('A fire closed the Port Alder ferry terminal on Monday.');
  await desk.press('Add article');
  await expect(desk.pasteBox).toHaveValue('');
  release();
  await expect(desk.sentences).toHaveCount(1);
});

// Loading it would block the page for a fifth of a second.
test('no view brings the language data to the main thread', async ({ page }) => {
  await page.coverage.startJSCoverage();
  for (const view of ['explain/lessons', 'lab']) {
    await page.goto(`/#/${view}`);
    await expect(page.locator(`main.${view.split('/')[0]}`)).toBeVisible();
  }
  const sizes = (await page.coverage.stopJSCoverage()).map(({ source }) => source.length);
  expect(sizes.length).toBeGreaterThan(2);
  expect(Math.max(...sizes)).toBeLessThan(500_000);
});
