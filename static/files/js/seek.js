// Tells the site that a player who is seeking a live game is still there, and opens the game when it is found.

import { seekPath } from "./facts.js";
import { moveOn } from "./recovery.js";
import { refreshContent } from "./refresh.js";
import { clearToast, toast } from "./toast.js";

const waitTime = 3000;

async function wait() {
  const path = seekPath();
  if (!path) return;
  const options = { method: "POST", headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(waitTime) };
  const response = await fetch(`${path}/wait`, options).catch(() => undefined);
  if (response && response.status < 500) clearToast("offline");
  else toast("offline");
  const game = response?.headers.get("HX-Redirect");
  if (game) moveOn(game);
  else if (response?.status === 409) refreshContent();
}

setInterval(wait, waitTime);
addEventListener("pageshow", wait);
addEventListener("online", wait);
document.addEventListener("visibilitychange", () => document.hidden || wait());
addEventListener("pagehide", () => seekPath() && navigator.sendBeacon(`${seekPath()}/leave`));
