// Serves one release from the cache. The build fills in FILES: each path, with its SHA-256.
const FILES = {};
const SHOWS_LATEST = false; // `build.py serve` turns this on

const scope = new URL(self.registration.scope);
// One cache for each copy of the game, shared by its releases so that unchanged files stay put.
const openCache = () => caches.open(`pegs:${scope.pathname}`);
const isVersioned = (path) => /^(runtime|app)\//.test(path);
const keyOf = (path) =>
  new URL(isVersioned(path) ? path : `${path}?${encodeURIComponent(FILES[path])}`, scope).href;

function pathOf(address) {
  const { origin, pathname } = new URL(address);
  if (origin !== scope.origin || !pathname.startsWith(scope.pathname)) return null;
  const path = pathname.slice(scope.pathname.length) || "index.html";
  return Object.hasOwn(FILES, path) ? path : null;
}

async function isIntact(path, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return FILES[path] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

async function fetchIntact(path) {
  // Asking for a page by the address it was opened at lets the browser's cache answer.
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const address = windows.map((client) => client.url).find((url) => pathOf(url) === path) ?? path;
  const get = (cache) => fetch(address, { cache, integrity: FILES[path] });
  const response = await get("force-cache").catch(() => get("reload"));
  // Rebuilt, because a response that was redirected may not answer a navigation.
  const headers = new Headers(response.headers); // the host's policies must hold offline too
  headers.delete("vary"); // a cache refuses "Vary: *", and the hash has settled the content
  return new Response(await response.blob(), { headers });
}

// Fails unless every file is whole, so a half-uploaded release is never installed.
async function fillCache({ verify }) {
  const cache = await openCache();
  for (const path of Object.keys(FILES)) {
    const cached = await cache.match(keyOf(path));
    if (cached && (!verify || (await isIntact(path, cached)))) continue;
    await cache.delete(keyOf(path));
    await cache.put(keyOf(path), await fetchIntact(path));
  }
}

async function dropOtherReleases() {
  const cache = await openCache();
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

async function respond(request, path) {
  const cached = async () => (await openCache()).match(keyOf(path));
  if (SHOWS_LATEST && !isVersioned(path)) return fetch(request).catch(cached);
  return (await cached()) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  if (SHOWS_LATEST) self.skipWaiting();
  event.waitUntil(fillCache({ verify: true }));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
  if (event.data === "confirm-cache") {
    event.waitUntil(fillCache({ verify: false }).then(() => event.ports[0].postMessage("ready")));
  }
});

self.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (path) event.respondWith(respond(event.request, path));
});
