import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Axe finds nothing, and the page is no wider than the window. */
export async function expectUsable(page) {
  // The app has no frames, and describing each element that passes takes most of axe's time.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
