// Keeps the address bar, and the ways back to this page, up with what htmx shows.

import { all } from "./dom.js";

/** Safari throws after 100 changes of address in 30 seconds. */
const pause = 350;

/** @type {string | undefined} */
let waiting;
let pausing = false;

function write() {
  pausing = waiting !== undefined;
  if (!pausing) return;
  history.replaceState(null, "", waiting);
  waiting = undefined;
  setTimeout(write, pause);
}

/** @param {string} path */
export function showAddress(path) {
  document.querySelector("footer [name=next]")?.setAttribute("value", path);
  for (const link of all(document, "#nav-account", HTMLAnchorElement)) {
    link.search = String(new URLSearchParams({ next: path }));
  }
  waiting = path;
  if (!pausing) write();
}
