// Tells the site that a player who is seeking a live game is still there, and opens the game when it is found.

import { refreshContent } from "./refresh.js";
import { clearToast, toast } from "./toast.js";

const waitTime = 3000;

const seek = () => document.querySelector("[data-seek]")?.getAttribute("data-seek");

async function wait() {
  const path = seek();
  if (!path) return;
  const options = { method: "POST", headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(waitTime) };
  const response = await fetch(`${path}/wait`, options).catch(() => undefined);
  if (response && response.status < 500) clearToast("offline");
  else toast("offline");
  const game = response?.headers.get("HX-Redirect");
  if (game) location.assign(game);
  else if (response?.status === 409) refreshContent();
}

setInterval(wait, waitTime);
addEventListener("pageshow", wait);
addEventListener("online", wait);
document.addEventListener("visibilitychange", () => document.hidden || wait());
addEventListener("pagehide", () => seek() && navigator.sendBeacon(`${seek()}/leave`));
