import { expect, test } from 'vitest';
import { sharedText } from './share.ts';

const URL = 'https://courier.example/ferry';

test.each([
  [
    { title: 'Pier shuts', text: 'It shut.\r\nIt may open.', url: URL },
    'Pier shuts\n\nIt shut.\nIt may open.',
  ],
  [{ title: 'Pier shuts', text: 'Pier shuts\nIt shut.' }, 'Pier shuts\nIt shut.'],
  [{ text: 'It shut.' }, 'It shut.'],
  [{ title: 'Pier shuts', text: URL }, URL],
  [{ title: 'Pier shuts', url: URL }, URL],
  [{ title: 'Pier shuts' }, 'Pier shuts'],
  [{}, ''],
])('a share of %j gives %j', (fields, text) => {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  expect(sharedText(form)).toBe(text);
});
