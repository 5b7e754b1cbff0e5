// Updates the address bar, and the links that lead back to this page, when htmx shows something new.

import { all } from "./dom.js";

// Safari throws after 100 changes of address in 30 seconds. So a burst of changes is allowed at once, and after
// that one more for each pause.
const burst = 45;
const pause = 600;

let allowed = burst;
/** @type {string | undefined} */
let waiting;

function write() {
  if (waiting === undefined || allowed === 0) return;
  history.replaceState(null, "", waiting);
  waiting = undefined;
  if (allowed === burst) setTimeout(refill, pause);
  allowed--;
}

function refill() {
  allowed++;
  if (allowed < burst) setTimeout(refill, pause);
  write();
}

/** @param {string} path */
export function showAddress(path) {
  document.querySelector("footer [name=next]")?.setAttribute("value", path);
  for (const link of all(document, "#nav-account", HTMLAnchorElement)) {
    link.search = String(new URLSearchParams({ next: path }));
  }
  waiting = path;
  write();
}
