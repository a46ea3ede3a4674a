// Serves one release from the cache, and never a file that is damaged.
// The build puts two constants above this. FILES has each path with its SHA-256, or for a page,
// which a host may rewrite, the stamp that ends it. `build.py serve` turns SHOWS_LATEST on.
import { findCached, folder, openCache } from "./boot/cache.js";
import { hasDigest, recordedDigest, withDigest } from "./boot/digest.js";
import { INFLATED_HEADER, inflate, isKeptInflated } from "./boot/packing.js";

const isPage = (path) => path.endsWith(".html");
const isVersioned = (path) => /^(runtime|app)\//.test(path);
const keyOf = (path) =>
  new URL(isVersioned(path) ? path : `${path}?${encodeURIComponent(FILES[path])}`, folder).href;

function pathOf(address) {
  const { origin, pathname } = new URL(address);
  if (origin !== folder.origin || !pathname.startsWith(folder.pathname)) return undefined;
  const path = pathname.slice(folder.pathname.length) || "index.html";
  // Some hosts drop the ending from every link to a page.
  return [path, `${path}.html`].find((name) => Object.hasOwn(FILES, name));
}

// A damaged entry is dropped, and counts as missing. Finding one again costs less than a clone.
async function findIntact(path) {
  const response = await findCached(keyOf(path));
  if (!response) return undefined;
  const expected = recordedDigest(response) ?? FILES[path];
  const bytes = await response.arrayBuffer().catch(() => null); // as a blob, it would go by the disk
  if (bytes && (await hasDigest(bytes, expected))) return findCached(keyOf(path));
  await (await openCache()).delete(keyOf(path));
  return undefined;
}

async function belongsToRelease(path, bytes) {
  if (isPage(path)) return new TextDecoder().decode(bytes).includes(FILES[path]);
  return hasDigest(bytes, FILES[path]);
}

async function fetchIntact(path, cache) {
  // Asking for a page by the address it was opened at lets the browser's cache answer.
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const address = windows.map((client) => client.url).find((url) => pathOf(url) === path) ?? path;
  const response = await fetch(address, { cache });
  const bytes = await response.arrayBuffer();
  if (!(await belongsToRelease(path, bytes))) throw new Error(`${path} is not of this release.`);
  // Rebuilt, because a response that was redirected may not answer a navigation.
  const headers = new Headers(response.headers); // the host's policies must hold offline too
  headers.delete("vary"); // a cache refuses "Vary: *", and the content is settled
  return withDigest(bytes, headers);
}

async function inflatedCopy(path, response) {
  const types = { wasm: "application/wasm", mjs: "text/javascript" };
  const type = types[path.match(/\.(\w+)-\w+\.bin$/)?.[1]] ?? "application/octet-stream";
  const headers = new Headers({ "content-type": type, [INFLATED_HEADER]: "true" });
  return withDigest(await new Response(inflate(response)).arrayBuffer(), headers);
}

// Fails unless every file is whole, so a half-uploaded release is never installed.
async function fillCache() {
  const cache = await openCache();
  for (const path of Object.keys(FILES)) {
    const kept = await findIntact(path);
    const response =
      kept ?? (await fetchIntact(path, "force-cache").catch(() => fetchIntact(path, "reload")));
    if (isKeptInflated(path) && !response.headers.has(INFLATED_HEADER)) {
      await cache.put(keyOf(path), await inflatedCopy(path, response));
    } else if (!kept) {
      await cache.put(keyOf(path), response);
    }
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
  if (SHOWS_LATEST && !isVersioned(path)) return fetch(request).catch(() => findIntact(path));
  return (await findIntact(path)) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  if (SHOWS_LATEST) self.skipWaiting();
  event.waitUntil(fillCache());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
  if (event.data === "confirm-cache") {
    const answer = (state) => () => event.ports[0].postMessage(state);
    event.waitUntil(fillCache().then(answer("ready"), answer("failed")));
  }
});

self.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (path) event.respondWith(respond(event.request, path));
});
