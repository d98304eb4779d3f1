import { readFileSync } from 'node:fs';

export const VERSION_1 = JSON.parse(readFileSync('src/testing/stored/story-v1.nutgraf', 'utf8'));

export const namesIn = (page) =>
  page.getByRole('dialog', { name: 'Stories' }).getByRole('heading', { level: 3 });

/** Writes the database as the first release lays it out, without the app's own code. */
export async function store(page, records, version = 1) {
  await page.goto('/icon.svg');
  await page.evaluate(
    ([records, version]) =>
      new Promise((resolve) => {
        const request = indexedDB.open('nutgraf', version);
        request.onupgradeneeded = () => {
          const stories = request.result.createObjectStore('stories', { keyPath: 'id' });
          stories.createIndex('savedAt', 'savedAt');
          for (const record of records) stories.put(record);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [records, version],
  );
  await page.goto('/');
}
