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
