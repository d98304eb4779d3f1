// Keeps one whole release for offline use. A new one is downloaded beside it, and waits for the user's word.

import { addPlugins, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CONTENT_POLICY } from '../src/formats/content-policy.ts';
import { SHARE_ACTION, sharedText } from './share.ts';

/** TypeScript's own types for a service worker cannot be loaded beside those for a page. */
declare const self: EventTarget & {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; get(id: string): Promise<MessagePort | undefined> };
  skipWaiting(): Promise<void>;
};

interface FetchEvent {
  readonly resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
}

const { scope } = self.registration;

// Workers parse other people's files, and a static host gives them no policy.
addPlugins([
  {
    handlerWillRespond: ({ response }) => {
      const headers = new Headers(response.headers);
      headers.set('Content-Security-Policy', CONTENT_POLICY);
      return Promise.resolve(new Response(response.body, { status: response.status, headers }));
    },
  },
]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

registerRoute(
  ({ url }) => url.href === scope + SHARE_ACTION,
  async ({ request, event }: { request: Request; event: FetchEvent }) => {
    const text = sharedText(await request.formData());
    // It is handed to the page that the redirect opens, and is stored nowhere.
    event.waitUntil(self.clients.get(event.resultingClientId).then((page) => page?.postMessage(text)));
    return Response.redirect(scope, 303);
  },
  'POST',
);

// So that the very first visit works offline without a reload.
self.addEventListener('activate', () => void self.clients.claim());
// The page's only message is the user's word to update.
self.addEventListener('message', () => void self.skipWaiting());
