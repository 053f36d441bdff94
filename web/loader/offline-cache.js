// What the page and the service worker both know of the offline copy. `scope` is the site's URL.

/** Games on a portal share an origin, so the name holds our path. No other cache is touched. */
export const cacheFor = (scope) => `carrom-py:${scope.pathname}`;

/** Whether the newest whole version is that build. Undefined if no version is whole yet. */
export async function holdsBuild(scope, build) {
  const page = await caches.match(scope, { cacheName: cacheFor(scope), ignoreVary: true });
  return (await page?.text())?.includes(build);
}
