// Repeats at the top of the screen any news that has come in out of sight. A tap leads to it.

import { all, one, stillness } from "./dom.js";

const banner = one(document, "#flash", HTMLElement);
const showTime = 7000;

const news = () => all(document, "[data-flash]", HTMLElement);
/** @param {HTMLElement} item */
const words = (item) => item.dataset.flash || (item.textContent ?? "").trim();
/** @param {HTMLElement} item */
const key = (item) => `${item.id} ${words(item)}`;

/** Of the chat that a page opens with, only what has not been read is news. */
let known = new Set(all(document, ".message:not([data-unread])", HTMLElement).map(key));
/** @type {string[]} */
let flashed = [];
let timer = 0;

/** @param {HTMLElement} item */
function inSight(item) {
  const { top, bottom } = item.getBoundingClientRect();
  const sky = visualViewport?.offsetTop ?? 0;
  return top >= sky - 1 && bottom <= sky + (visualViewport?.height ?? innerHeight) + 1;
}

const stillThere = () => news().filter((item) => flashed.includes(key(item)));

function hide() {
  banner.hidden = true;
}

function look() {
  const unseen = news().filter((item) => !known.has(key(item)) && !inSight(item));
  known = new Set(news().map(key));
  if (stillThere().length === 0) hide();
  if (unseen.length === 0) return;
  flashed = unseen.map(key);
  banner.textContent = unseen.map(words).join(" · ");
  banner.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(hide, showTime);
}

banner.addEventListener("click", () => {
  hide();
  stillThere()[0]?.scrollIntoView({ block: "center", behavior: stillness.matches ? "instant" : "smooth" });
});

// A frame comes only to a tab that is in sight, and after any scrolling.
document.addEventListener("htmx:afterSettle", () => requestAnimationFrame(look));
requestAnimationFrame(look);
