import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { FORMATS } from '../../src/formats/articles/extensions.ts';
import { STORY_EXTENSION } from '../../src/formats/story-file.ts';
import { SHARE_ACTION } from '../../workers/share.ts';
import { integrityOf } from './integrity.ts';

const PAPER = '#faf8f3';

const FILE_TYPES = {
  'application/x-nutgraf+json': [STORY_EXTENSION],
  'text/plain': FORMATS.text,
  'text/markdown': FORMATS.markdown,
  'text/html': FORMATS.html,
  'multipart/related': FORMATS.mhtml,
  'application/pdf': FORMATS.pdf,
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document': FORMATS.docx,
  'message/rfc822': FORMATS.eml,
};

const MANIFEST: Partial<ManifestOptions> = {
  name: 'Nutgraf',
  short_name: 'Nutgraf',
  description: 'Summarize several news articles in their own sentences. Nothing is uploaded.',
  theme_color: PAPER,
  background_color: PAPER,
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  file_handlers: [{ action: './', accept: FILE_TYPES }],
  launch_handler: { client_mode: 'focus-existing' },
  // A POST ends in the service worker. A GET would put the text into an address, and so into the history.
  share_target: {
    action: SHARE_ACTION,
    method: 'POST',
    enctype: 'multipart/form-data',
    params: { title: 'title', text: 'text', url: 'url' },
  },
};

/** The manifest, and the service worker with its list of every file in `folder`. */
export function offlineApp(folder: string): Plugin[] {
  return VitePWA({
    manifest: MANIFEST,
    injectRegister: false,
    includeManifestIcons: false,
    strategies: 'injectManifest',
    srcDir: 'workers',
    filename: 'service-worker.ts',
    // Its build would print before the address that `npm start` gives.
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    injectManifest: {
      // Not every browser runs a module as a service worker.
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      // The plugin lists the manifest itself.
      globIgnores: ['manifest.webmanifest'],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      // A host in the middle of an upload mixes two releases. With hashes, that download fails as a whole.
      manifestTransforms: [
        (files) => ({
          manifest: files.map((file) => ({ ...file, integrity: integrityOf(join(folder, file.url)) })),
        }),
      ],
    },
  });
}
