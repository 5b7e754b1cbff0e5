// Takes the reader into a live game that has just begun, since its first minute is running.

import { all } from "./dom.js";
import { hasChat, isTelevision, seatedLive, showsLiveGame, showsResult } from "./facts.js";
import { moveOn } from "./recovery.js";

/** How long the end of one live game stays on the screen before the next. */
const resultTime = 5000;

const links = () => all(document, "a[data-go]", HTMLAnchorElement);
/** @param {HTMLAnchorElement} link */
const key = (link) => `${link.id} ${link.pathname}`;

/** The links that are not to be followed. A game that was under way when the page opened is only linked to. */
const known = new Set(links().map(key));

/** The header may hear of the next game before the page has shown how this one ended. */
const stillAtTable = () => seatedLive() && hasChat();

/** @param {HTMLAnchorElement} link */
function go(link) {
  if (document.hidden) return void known.delete(key(link)); // The result waits for the reader to come back.
  // A finished game leads back to its tournament, unless the next has begun.
  const next = link.id === "event" && links().find((other) => other.id === "live-game" && !other.hidden);
  moveOn((next || link).href);
}

function look() {
  if (document.hidden || stillAtTable() || isTelevision()) return;
  for (const link of links()) {
    if (link.hidden || known.has(key(link))) continue;
    known.add(key(link));
    const lingering = link.dataset.go !== "now" && showsLiveGame() && showsResult();
    setTimeout(go, lingering ? resultTime : 0, link);
  }
}

document.addEventListener("htmx:afterSettle", look);
document.addEventListener("visibilitychange", look);

// An organiser who has just begun a game of their own comes back to a page on which it is already under way.
if (location.hash === "#to-board") {
  history.replaceState(null, "", location.pathname);
  known.clear();
  look();
}
