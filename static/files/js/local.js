// Remembers the address of an unfinished game for two on one device, and offers to go on with it.
// Only playing replaces the game that is remembered: going Back or opening a link does not.

import { onNewPage } from "./dom.js";
import { isLocalGame, isUnfinishedLocalGame } from "./facts.js";

const key = "local game";

const address = () => document.querySelector("#address")?.getAttribute("value") ?? "";

let shown = address();

onNewPage(() => {
  const before = shown;
  shown = address();
  const played = shown !== before && isLocalGame();
  if (played && isUnfinishedLocalGame()) localStorage.setItem(key, shown);
  else if (played && localStorage.getItem(key) === before) localStorage.removeItem(key);
  offerToResume();
});

function offerToResume() {
  const resume = document.querySelector("#resume");
  if (!(resume instanceof HTMLAnchorElement)) return;
  const left = localStorage.getItem(key);
  Object.assign(resume, { href: left ?? "", hidden: !left });
}

addEventListener("pageshow", offerToResume);

// A game that is opened from its address is remembered at once, if that displaces no other.
const [visit] = performance.getEntriesByType("navigation");
const opened = visit instanceof PerformanceNavigationTiming && visit.type === "navigate";
addEventListener("load", () => {
  if (opened && isUnfinishedLocalGame() && !localStorage.getItem(key)) localStorage.setItem(key, shown);
});
