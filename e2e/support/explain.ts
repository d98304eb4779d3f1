import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test as base } from './desk.ts';

export function explainOf(page) {
  const settled = async () => {
    await expect(page.locator('main.explain')).toBeVisible();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  };
  return {
    settled,
    panel: (name) => page.getByRole('group', { name, exact: true }),
    async visit(address) {
      await page.goto(`/#/explain${address}`);
      await settled();
    },
    async open(part) {
      await page
        .getByRole('navigation', { name: 'Parts of Explain' })
        .getByRole('link', { name: part })
        .click();
      await expect(page).toHaveURL(new RegExp(`explain/${part}`, 'i'));
      await settled();
    },
    /** The text of each cell, without the heading row. */
    async rows(name, within = page) {
      const table = within.getByRole('table', { name, exact: true });
      await expect(table).toBeAttached();
      await settled();
      return table.evaluate((element) =>
        [...element.querySelectorAll('tbody tr:not([aria-hidden])')].map((row) =>
          [...row.cells].map((cell) => cell.textContent.replaceAll('−', '-').replace(/\s+/g, ' ').trim()),
        ),
      );
    },
    async predict(question, answer) {
      const group = page.getByRole('group', { name: question });
      await group.getByRole('button', { name: answer, exact: true }).click();
      await group.getByRole('button', { name: 'Reveal' }).click();
      return group;
    },
  };
}

export const LANDSLIDE = JSON.parse(readFileSync('public/examples/landslide.jsonl', 'utf8'));

export const test = base.extend({
  // It asks for `desk` to get its checks.
  explain: ({ page, desk }, use) => use({ ...explainOf(page), download: desk.download }),
});
