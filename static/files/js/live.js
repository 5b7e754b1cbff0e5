// Turns the server's events into a "changed" event on the body. An event says
// only that something changed, so each part of the page fetches itself again.

import "./wake.js";
import { raiseAlert } from "./alerts.js";
import { attentive, watchAttention } from "./attention.js";
import { showWaiting } from "./badge.js";
import { Stream } from "./stream.js";

/** Clocks of days show minutes at the finest. */
const refreshTime = 20_000;
const pulse = 5000;

const tabs = new BroadcastChannel("changed");
const announce = () => document.body.dispatchEvent(new Event("changed"));
const stream = new Stream(() => {
  announce();
  tabs.postMessage(null);
  if (!attentive()) raiseAlert();
});

function follow() {
  stream.follow();
  if (!document.hidden) announce();
}

tabs.onmessage = announce;
watchAttention(follow);
document.addEventListener("visibilitychange", follow);
addEventListener("online", follow);
document.body.addEventListener("reconnected", follow);
addEventListener("pageshow", follow);
addEventListener("focus", () => stream.leading || follow());
addEventListener("pagehide", () => stream.leave());

// A machine that has slept may hold a stream that will never speak again.
let lastPulse = Date.now();
setInterval(() => {
  if (!document.hidden && Date.now() - lastPulse > 3 * pulse) follow();
  else if (stream.topic && !attentive()) stream.follow();
  lastPulse = Date.now();
  // On any other page too, the site must know that a player with a live game is there.
  if (!document.hidden && document.querySelector("#live-game:not([hidden])")) announce();
}, pulse);
setInterval(() => document.hidden || announce(), refreshTime);

document.addEventListener("htmx:configRequest", (event) => {
  if (!(event instanceof CustomEvent)) return;
  if (!attentive()) event.detail.headers["X-Unseen"] = "true";
  const address = document.querySelector("#address");
  if (event.detail.elt.id === "follower" && address instanceof HTMLInputElement) event.detail.path = address.value;
});
document.addEventListener("htmx:afterSettle", showWaiting);
showWaiting();
