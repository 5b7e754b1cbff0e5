// Repeats at the top of the screen any news that has arrived out of sight. A tap leads to it.

import { all, one, reducedMotion } from "./dom.js";
import { openSheetsAround } from "./open_sheet.js";

const banner = one(document, "#flash", HTMLElement);
const showTime = 7000;

const news = () => all(document, "[data-flash]", HTMLElement);
/** @param {HTMLElement} item */
const words = (item) => item.dataset.flash || (item.textContent ?? "").trim();
/** @param {HTMLElement} item */
const key = (item) => `${item.id} ${words(item)}`;

/** The items that are not news. At first these are the chat messages that have been read. */
let known = new Set(all(document, ".message:not([data-unread])", HTMLElement).map(key));
/** @type {string[]} */
let flashed = [];
let timer = 0;

/** @param {HTMLElement} item */
function inSight(item) {
  const { top, bottom, height } = item.getBoundingClientRect();
  const covered = document.querySelector(".sheet:popover-open") && !item.closest(".sheet:popover-open");
  if (height === 0 || covered) return false;
  const screenTop = visualViewport?.offsetTop ?? 0;
  return top >= screenTop - 1 && bottom <= screenTop + (visualViewport?.height ?? innerHeight) + 1;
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
  openSheetsAround(stillThere()[0]);
  stillThere()[0]?.scrollIntoView({ block: "center", behavior: reducedMotion.matches ? "instant" : "smooth" });
});

// Waiting for a frame delays the check until the tab is visible and any scrolling is done.
document.addEventListener("htmx:afterSettle", () => requestAnimationFrame(look));
requestAnimationFrame(look);
