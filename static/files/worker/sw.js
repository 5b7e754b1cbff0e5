// Shows what is pushed while the site is closed. It caches nothing.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  /** As views.Alert. @type {{title: string, path: string, icon: string, waiting: number}} */
  const { title, path, icon, waiting } = event.data?.json() ?? {};
  // A game's latest notification replaces its last.
  const options = { icon, tag: path, renotify: true };
  event.waitUntil(
    Promise.allSettled([worker.registration.showNotification(title, options), navigator.setAppBadge?.(waiting)]),
  );
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(new URL(event.notification.tag, location.origin).href));
});

/** @param {string} address */
async function visit(address) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === address)?.focus() ?? worker.clients.openWindow(address));
}
