// Answers from the edition that `edition.ts` has made current. It holds no version of its own, because a browser
// replaces a service worker whenever the last tab closes, even in the middle of a hand.

const SCOPE = self.registration.scope;

async function kept(path) {
  const cache = await caches.open(`zhaniao ${SCOPE}`);
  const edition = await (await cache.match('current'))?.json();
  if (!edition) return undefined;
  const file = edition.files[path];
  // A page of the edition before may still be open.
  return file ? cache.match(`${path}?${file.sha256}`) : cache.match(path, { ignoreSearch: true });
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  // Downloads have a query. So has a page that was opened from WeChat.
  if (method !== 'GET' || !url.startsWith(SCOPE) || (new URL(url).search && mode !== 'navigate')) return;
  const path = url.slice(SCOPE.length).split(/[?#]/)[0] || 'index.html';
  const found = kept(path).catch(() => undefined);
  event.respondWith(found.then((response) => response ?? fetch(event.request)));
});
