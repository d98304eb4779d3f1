import fc from 'fast-check';
import { expect, test } from 'vitest';
import { webAddress } from './web-address.ts';

test('whatever is given as an address, a link is http or https and holds no markup', () => {
  const start = fc.constantFrom(
    '',
    ' ',
    'https://',
    'HTTP://',
    'javascript:',
    'java\nscript:',
    'data:',
    '//',
  );
  const unit = fc.constantFrom('a.example', 'https://', 'javascript:', ...'/?#@:.%<>\\\n\t é1');
  fc.assert(
    fc.property(start, fc.string({ unit }), (scheme, rest) => {
      expect(webAddress(scheme + rest) ?? 'http://a').toMatch(/^https?:\/\/[^\s<>]+$/);
    }),
    { numRuns: 1000 },
  );
});

test('an address of the web is kept', () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
      expect(webAddress(` ${url}\n`)).toBe(new URL(url).href);
    }),
  );
});
