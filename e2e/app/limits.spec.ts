import { expect } from '@playwright/test';
import { HERALD } from '../support/articles.ts';
import { nutgraf, writeFiles } from '../support/cli.ts';
import { test } from '../support/desk.ts';

const TOO_MANY_SENTENCES = 'They go on. '.repeat(30_001);

test('past a limit the refusal is clear, and endless text below them is summarized', async ({
  page,
  desk,
}) => {
  await page.goto('/');
  await desk.paste(HERALD);
  await desk.pick(Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`${index}.txt`, HERALD])));
  await expect(page.getByRole('alert')).toContainText('more than 500 articles');
  await desk.pick({ 'deep.html': '<div>'.repeat(100_000) });
  await expect(page.getByRole('alert')).toContainText('deep.html is nested more than 300 levels');
  await expect(desk.articles).toHaveCount(1);

  await desk.pick({ 'book.txt': TOO_MANY_SENTENCES });
  await expect(page.getByRole('alert')).toContainText('more than 30,000 sentences');
  await desk.press('Undo');

  await desk.pick({ 'line.txt': 'a'.repeat(2_000_000), 'stops.txt': '.'.repeat(100_000) });
  await expect(desk.articles).toHaveCount(3);
  expect((await desk.read()).join(' ')).toBe(HERALD);
});

test('the command line keeps to the same limits', async () => {
  expect(await nutgraf(['summarize', ...writeFiles({ 'book.txt': TOO_MANY_SENTENCES })])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('more than 30,000 sentences'),
  });
});
