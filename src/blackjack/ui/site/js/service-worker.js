// Serves one version of the site from the browser's cache. `make site` puts BUILD before this.

/** @type {any} */
const worker = self;
const FAMILY = `blackjack ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.version;
const FIRST_PAGES = [worker.registration.scope, `${worker.registration.scope}index.html`];

// If one file cannot be fetched, this version is not installed, and the one before goes on.
worker.oninstall = (/** @type {any} */ event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(BUILD.files)));
};

worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onmessage = () => worker.skipWaiting();

worker.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isFirstPage = FIRST_PAGES.includes(origin + pathname);
  event.respondWith(find(isFirstPage ? `${BUILD.version}/first-page.html` : event.request));
};

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string | Request} request */
async function find(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
