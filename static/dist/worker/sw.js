// Shows what is pushed while the site is closed, and a page for when it cannot be reached.
// Nothing else is cached, so that no game is ever shown as it used to be.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const offlinePage = "/offline";
/** views/offline.templ adds this to the address of each file that the offline page needs. */
const offlineMark = "?offline";

async function keepOfflinePage() {
  const cache = await caches.open("offline");
  await cache.add(offlinePage);
  const html = (await (await cache.match(offlinePage))?.text()) ?? "";
  await cache.addAll(html.split('"').filter((part) => part.endsWith(offlineMark)));
}

/** @param {string} address */
const kept = async (address) => (await caches.match(address, { ignoreVary: true })) ?? Response.error();

/** @typedef {ExtendableEvent & {addRoutes?: (rule: object) => Promise<void>}} InstallEvent */

worker.addEventListener("install", (/** @type {InstallEvent} */ event) => {
  worker.skipWaiting();
  // Chrome may drop what a page posts as it closes, if that has to pass through here.
  event.addRoutes?.({ condition: { requestMethod: "POST" }, source: "network" });
  event.waitUntil(keepOfflinePage());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.endsWith(offlineMark)) event.respondWith(kept(request.url));
  else if (request.mode === "navigate" && request.method === "GET")
    event.respondWith(fetch(request).catch(() => kept(offlinePage)));
});

worker.addEventListener("push", (event) => {
  /**
   * The fields are those of views.Alert.
   * @type {{title: string, path: string, icon: string, waiting: number}}
   */
  const { title, path, icon, waiting } = event.data?.json() ?? {};
  // A game's latest notification replaces its last.
  const options = { icon, tag: path, renotify: true };
  event.waitUntil(
    Promise.allSettled([worker.registration.showNotification(title, options), navigator.setAppBadge?.(waiting)]),
  );
});

// The browser has replaced or dropped the subscription.
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));

/** @param {PushSubscriptionChangeEvent} event */
async function resubscribe({ oldSubscription, newSubscription }) {
  const { pushManager } = worker.registration;
  const renewed = newSubscription ?? (await pushManager.subscribe(oldSubscription?.options));
  const { endpoint, keys } = renewed.toJSON();
  await fetch("/api/subscribe", { method: "POST", body: new URLSearchParams({ endpoint: endpoint ?? "", ...keys }) });
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(new URL(event.notification.tag, location.origin).href));
});

/** @param {string} address */
async function visit(address) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === address)?.focus() ?? worker.clients.openWindow(address));
}
