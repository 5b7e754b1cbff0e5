// Keeps a page in touch where the reader's own events are not enough: in a live game, whose
// server must know that the player is there, and wherever others are watched.

import { seatedLive } from "./attention.js";
import { clearToast, toast } from "./toast.js";

const { body } = document;
const pulseTime = 5000;
const retryDelay = 1000;
let lost = false;
let retry = 0;
/** @type {EventSource | undefined} */
let source;

const pulse = () => body.dispatchEvent(new Event("pulse"));

/** A spectator has a stream only while they look, since a browser allows few. */
function watch() {
  source?.close();
  if (document.hidden || !body.dataset.events) return;
  source = new EventSource(body.dataset.events);
  source.onopen = pulse;
  source.onmessage = pulse;
}

setInterval(() => {
  if (source?.readyState === EventSource.CLOSED) watch();
  if (seatedLive() || (!document.hidden && ("pulse" in body.dataset || body.dataset.events))) pulse();
}, pulseTime);

body.addEventListener("missed", () => {
  if (!seatedLive()) return;
  lost = true;
  toast("lost");
  clearTimeout(retry);
  retry = setTimeout(pulse, retryDelay);
});

body.addEventListener("reached", () => {
  if (!lost) return;
  lost = false;
  clearToast("lost");
  body.dispatchEvent(new Event("reconnected"));
});

document.addEventListener("visibilitychange", watch);
addEventListener("online", watch);
addEventListener("pageshow", watch);
addEventListener("pagehide", () => source?.close());
