// Keeps the second tap on a form's button from pressing what the next page has in its place.

import { numbers } from "./dom.js";

/** How long a page is on the screen before a tap can be meant for it. */
const noticeTime = 450;
/** How far apart, in pixels, two taps of one finger may land. */
const fingerWidth = 24;
const storageKey = "last-tap";

/** @type {MouseEvent | undefined} */
let lastTap;

/** When this page took the place of the last. */
const arrived = performance.now();

/** @param {MouseEvent} tap */
function repeatsTapOnLastPage(tap) {
  if (tap.timeStamp - arrived > noticeTime) return false;
  const [x = Number.NaN, y = Number.NaN] = numbers(sessionStorage.getItem(storageKey) ?? undefined);
  return Math.hypot(tap.clientX - x, tap.clientY - y) < fingerWidth;
}

const forgetting = setTimeout(() => sessionStorage.removeItem(storageKey), noticeTime);

document.addEventListener(
  "click",
  (tap) => {
    lastTap = tap.detail > 0 ? tap : undefined; // A key makes a click too, with no count.
    if (!lastTap || !repeatsTapOnLastPage(tap)) return;
    tap.preventDefault();
    tap.stopPropagation();
  },
  { capture: true },
);

// A form that htmx sends stays on this page, where page.js guards it.
addEventListener("submit", (event) => {
  if (!lastTap || event.defaultPrevented) return;
  clearTimeout(forgetting);
  sessionStorage.setItem(storageKey, `${lastTap.clientX} ${lastTap.clientY}`);
});
