// Keeps one whole release for use offline, and adds the headers that static hosts cannot.
import { siteHeaders } from '../engine/hosting.ts';

/** Put in front of this script by scripts/site-plugin.ts. */
declare const RELEASE: { id: string; files: string[] };

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
  request: Request;
  data: unknown;
}

// The DOM's and the service worker's type libraries cannot share one program.
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch' | 'message', listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const cachePrefix = `exprism ${scope} `;
const cacheName = cachePrefix + RELEASE.id;
const addresses = new Set(RELEASE.files.map((file) => new URL(file, scope).href));

/** All or nothing, so that the cache never mixes releases. */
async function storeRelease(): Promise<void> {
  const cache = await caches.open(cacheName);
  if ((await cache.keys()).length === 0)
    await cache.addAll([...addresses].map((url) => new Request(url, { cache: 'no-cache' })));
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** Another tab may still be loading parts of the old release. */
async function takeOverIfAlone(): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

async function respond(request: Request, address: string): Promise<Response> {
  const response = (await caches.match(address, { cacheName, ignoreVary: true })) ?? (await fetch(request));
  // The browser keeps a module's compiled code only with the response that it stored.
  if (!response.ok || address.endsWith('.wasm')) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(siteHeaders)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

// The first worker starts at once and stores the release later, so that threads come without a wait.
self.addEventListener('install', (event) => self.registration.active && event.waitUntil(storeRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases().then(() => self.clients.claim())));
self.addEventListener('message', (event) =>
  event.waitUntil(event.data === 'store' ? storeRelease() : takeOverIfAlone()),
);
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, '/index.html');
  if (event.request.method === 'GET' && addresses.has(address)) event.respondWith(respond(event.request, address));
});
