// Takes the reader into a live game that has just begun, since its first minute is running.

import { all } from "./dom.js";

/** How long the end of one live game stays on the screen before the next. */
const resultTime = 4000;

const links = () => all(document, "a[data-go]", HTMLAnchorElement);
/** @param {HTMLAnchorElement} link */
const key = (link) => `${link.id} ${link.pathname}`;
/** @param {HTMLAnchorElement} link */
const here = (link) => location.pathname.startsWith(link.pathname);

/** A game that was under way when the page opened is only offered. */
const known = new Set(links().map(key));

/** @param {HTMLAnchorElement} link */
function go(link) {
  const withSomeoneElse = document.querySelector(".game[data-seated] #chat");
  // A finished game leads back to its tournament, unless the next has begun.
  const next = link.id === "event" && links().find((other) => other.id === "live-game" && !here(other));
  if (!withSomeoneElse) location.assign((next || link).href);
}

function look() {
  for (const link of links()) {
    link.hidden = here(link);
    if (link.hidden || document.hidden || known.has(key(link))) continue;
    known.add(key(link));
    const lingering = link.dataset.go !== "now" && document.querySelector(".game[data-live-sound] .result");
    setTimeout(go, lingering ? resultTime : 0, link);
  }
}

document.addEventListener("htmx:afterSettle", look);
document.addEventListener("visibilitychange", look);
look();
