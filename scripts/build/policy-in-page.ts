import type { Plugin } from 'vite';
import { CONTENT_POLICY } from '../../src/formats/content-policy.ts';

/** Only in the build: the development server works with inline scripts and styles. */
export function policyInPage(): Plugin {
  return {
    name: 'policy-in-page',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        '<!-- content policy -->',
        `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />`,
      ),
  };
}
