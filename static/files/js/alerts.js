// Shows system notifications to players who ask for them. They come by Web Push or, where that is not available,
// from an open tab. views/notices/alerts.templ has the settings.

import { all } from "./dom.js";

/** @typedef {"off" | "pushed" | "tab" | "denied" | "unable" | "insecure"} State */

const { player, pushKey } = document.body.dataset;
const supported = "serviceWorker" in navigator && "Notification" in window;
/** The storage key has the player's name in it, so that another account in this browser does not inherit the choice. */
const choice = `alerts ${player}`;
/** How long to wait for a push service, which may never answer if it cannot be reached. */
const timeout = 8000;

/** @returns {State} */
function state() {
  if (!isSecureContext) return "insecure";
  if (!supported) return "unable";
  if (Notification.permission === "denied") return "denied";
  const chosen = Notification.permission === "granted" && localStorage.getItem(choice);
  return chosen === "pushed" || chosen === "tab" ? chosen : "off";
}

function show() {
  for (const part of all(document, ".alerts [data-when]", HTMLElement)) {
    part.hidden = !part.dataset.when?.split(" ").includes(state());
  }
}

/** Reports whether the site can now push to this browser. */
async function subscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  const { endpoint, keys } = (
    await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey })
  ).toJSON();
  const body = new URLSearchParams({ endpoint: endpoint ?? "", ...keys });
  return (await fetch("/api/subscribe", { method: "POST", body })).ok;
}

async function renew() {
  const late = new Promise((resolve) => setTimeout(resolve, timeout, false));
  const pushed = await Promise.race([subscribe().catch(() => false), late]);
  if (state() !== "off") localStorage.setItem(choice, pushed ? "pushed" : "tab");
  show();
}

async function turnOn() {
  if ((await Notification.requestPermission()) === "granted") localStorage.setItem(choice, "tab");
  show();
  if (state() === "tab") await renew();
}

async function turnOff() {
  localStorage.removeItem(choice);
  show();
  await fetch("/api/unsubscribe", { method: "POST" });
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
}

/** Shows the notice that has just come, if no push will. */
export async function raiseAlert() {
  if (state() !== "tab") return;
  const response = await fetch("/api/alert").catch(() => undefined);
  if (response?.status !== 200) return;
  /**
   * The fields are those of views.Alert.
   * @type {{id: number, title: string, path: string, icon: string}}
   */
  const { id, title, path, icon } = await response.json();
  if (localStorage.getItem("alerted") === String(id)) return;
  localStorage.setItem("alerted", String(id));
  await (await navigator.serviceWorker.getRegistration())?.showNotification(title, { icon, tag: path });
}

/** Takes down the notification of the page that is being read. */
async function dismiss() {
  if (document.hidden || !["pushed", "tab"].includes(state())) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: location.pathname })) ?? []) shown.close();
}

export function startAlerts() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.id === "alerts-on") turnOn();
    if (target instanceof Element && target.id === "alerts-off") turnOff();
  });
  document.addEventListener("htmx:afterSettle", show);
  document.addEventListener("visibilitychange", dismiss);
  show();
  dismiss();
  // A subscription ends with its sign-in, and a browser may change it at any time.
  if (["pushed", "tab"].includes(state()) && ["/", "/settings"].includes(location.pathname)) renew();
}
