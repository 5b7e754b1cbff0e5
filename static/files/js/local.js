// Remembers the address of an unfinished game for two on one device, and offers to go on with it.

import { onNewPage } from "./dom.js";

const key = "local game";
/** Whether this page's own game is the one that is remembered. */
let own = false;

function remember() {
  const game = document.querySelector(".game.shared");
  const resume = document.querySelector("#resume");
  if (!game) return;
  const left = localStorage.getItem(key);
  if (game.hasAttribute("data-unfinished")) {
    localStorage.setItem(key, document.querySelector("#address")?.getAttribute("value") ?? "");
    own = true;
  } else if (own && game.querySelector(".result")) {
    localStorage.removeItem(key);
  } else if (resume instanceof HTMLAnchorElement && left) {
    Object.assign(resume, { href: left, hidden: false });
  }
}

onNewPage(remember);
addEventListener("pageshow", remember);
