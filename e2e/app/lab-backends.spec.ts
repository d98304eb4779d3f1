import { expect } from '@playwright/test';
import { test } from '../support/desk.ts';

test('the Lab measures each back end, says which cannot run, and offers the fastest', async ({
  page,
  context,
  desk,
}) => {
  await context.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto('/#/lab/backends');
  await desk.press('Measure');
  await desk.press('Cancel');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await desk.press('Measure');
  const use = page.getByRole('button', { name: /^Use (WebGL|CPU)$/ });
  await use.click({ timeout: 60_000 });
  await expect(page.getByRole('table').getByRole('row')).toHaveText([
    /^Back end/,
    'WASM (could not start)',
    /^WebGL \(.+\)(\d+\.\d){3}$/,
    /^CPU(\d+\.\d){3}$/,
  ]);
  const chosen = (await use.textContent()).replace('Use ', '').toLowerCase();
  await expect(page).toHaveURL(new RegExp(`backend=${chosen}`));
});
