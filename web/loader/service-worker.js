// The offline copy. A version is fetched whole before it can be used; BUILD and FILES come from
// carrom build.
import { PrecacheController } from "workbox-precaching/PrecacheController.js";

const scope = new URL(registration.scope);
const entry = new URL("index.html", scope).href;
// Games on a portal share an origin, so the name holds our path. No other cache is touched.
const cacheName = `carrom-py:${scope.pathname}`;

// Versioned files are checked by their hashes. Hosts add to HTML, so the entry page is checked by
// the build that it names instead.
async function cacheWillUpdate({ request, response }) {
  if (!response.ok) return null;
  const ours = !request.url.startsWith(entry) || (await response.clone().text()).includes(BUILD);
  return ours ? response : null;
}

let distrustBrowserCache = false;
const requestWillFetch = async ({ request }) =>
  distrustBrowserCache ? new Request(request, { cache: "reload" }) : request;

const plugins = [{ cacheWillUpdate, requestWillFetch }];
const precache = new PrecacheController({ cacheName, plugins });
precache.addToCacheList(FILES);

// Workbox wants an event, but how long to wait and what counts as failure is decided here.
const standIn = (type) => ({ type, waitUntil: (promise) => promise.catch(() => {}) });

// The browser's cache saves downloading the first visit's files twice. It may also hold a damaged
// file for a year, so a second try goes round it.
async function fetchAll() {
  try {
    await precache.install(standIn("install"));
  } catch {
    distrustBrowserCache = true;
    await precache.install(standIn("install"));
  }
}

addEventListener("install", (event) => event.waitUntil(fetchAll()));

async function takeOver() {
  const pages = await clients.matchAll();
  await clients.claim();
  // Another tab may be in mid-game on the old version, and still need its files. They then stay
  // until the next update.
  if (pages.length <= 1) await precache.activate(standIn("activate"));
}

addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("message", (event) => {
  if (event.data === "carrom:switch") skipWaiting();
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  // Some hosts drop ".html" from addresses.
  const isEntry = ["", "index"].some((name) => origin + pathname === scope.href + name);
  const url = isEntry ? entry : origin + pathname;
  const key = precache.getCacheKeyForURL(url) ?? (url.startsWith(`${scope.href}v/`) && url);
  if (request.method !== "GET" || !key) return;
  const cached = caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
