// The service worker, which stores every file of the site.
//
// A new release takes over as soon as it is stored, so any reload brings it. Tabs of earlier releases stay open, and
// may yet ask for a panel or a worker that the host no longer has. Their files, whose names hold a hash of their
// contents, therefore stay in the cache until the site is opened with no other tab.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

const release = new PrecacheController();
release.addToCacheList(self.__WB_MANIFEST);

self.addEventListener("install", (event) => {
  void release.install(event);
  void self.skipWaiting();
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(dropEarlierReleases(event));
});

// The site has one page. Whatever else the host serves under the same path is left to it.
registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/.*/] }));
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
);

async function dropEarlierReleases(event: FetchEvent): Promise<void> {
  const tabs = await self.clients.matchAll();
  const isAlone = tabs.every(({ id }) => id === event.resultingClientId);
  // This deletes all files but its own, and so would delete those of a later release that is on its way in.
  if (isAlone && !self.registration.installing && !self.registration.waiting) await release.activate(event);
}
