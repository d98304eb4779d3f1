import { expect } from '@playwright/test';
import { BINARY, COURIER, HERALD } from '../support/articles.ts';
import { test } from '../support/desk.ts';

test('empty text gets a message, and the articles stay', async ({ page, desk }) => {
  await page.goto('/');
  await desk.paste(HERALD);
  await desk.pasteBox.fill(' \n ');
  await page.getByRole('button', { name: 'Add article' }).click();
  await expect(page.getByRole('alert')).toContainText('Paste the text of an article first.');
  expect((await desk.read()).join(' ')).toBe(HERALD);
});

for (const [name, text] of Object.entries({
  'one sentence': 'A fire closed the terminal.',
  'no punctuation': 'fire at the terminal nobody hurt ferries use the north pier',
  'no content words': 'So it was.',
})) {
  test(`${name} gives a result with finite scores`, async ({ page, desk }) => {
    await page.goto('/');
    await desk.paste(text);
    expect(await desk.read()).toEqual([text]);
    await expect(desk.summary).toContainText('Add more text');
    await desk.open('Explain');
    await page.getByRole('table', { name: 'Ranking' }).getByText(text).click();
    await expect(page.getByRole('table', { name: 'The score by linear' })).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/NaN|∞/);
  });
}

test('a binary file and an empty one are named, and the other files load', async ({ page, desk }) => {
  await page.goto('/');
  await desk.pick({ 'photo.png': BINARY, 'herald.txt': HERALD, 'blank.txt': '' });
  await expect(page.getByRole('alert')).toContainText(/photo.png is not a text file.*blank.txt is empty/);
  expect((await desk.read()).join(' ')).toBe(HERALD);
});

test('a missing model gets a message, and Try again recovers', async ({ page, context, desk }) => {
  await context.route('**/models/rasr.json', (route) => route.fulfill({ status: 404 }));
  await page.goto('/');
  await desk.paste(COURIER);
  await expect(page.getByRole('alert')).toContainText('The model file rasr.json could not be loaded.');
  await context.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  expect(await desk.read()).toHaveLength(3);
});
