// The keyboard's rules on every page. keys.js has the keys that make a turn.

import { hasTurn } from "./facts.js";

/** @param {KeyboardEvent} event Whether it is a key by itself, and not typing in a field. */
export function isShortcut({ target, ctrlKey, metaKey, altKey }) {
  const typing = target instanceof Element && target.matches("textarea, select, input:not([type=radio])");
  return !typing && !ctrlKey && !metaKey && !altKey;
}

/** While a sheet lies over the board the keys are the sheet's, so that Escape closes it. */
export const boardIsCovered = () => document.querySelector(".sheet:popover-open") !== null;

/** @param {KeyboardEvent} event */
export const isHeldEnter = (event) => event.repeat && event.key === "Enter";

/** @param {string} key A digit chooses the secret opening number. */
function pick(key) {
  const choice = /^[1-6]$/.test(key) && document.querySelector(`.picks [value="${key}"]`);
  if (!(choice instanceof HTMLElement)) return;
  // A number that cannot be picked takes no click, but its label does, and pick.js says why.
  (choice.matches(":disabled") ? choice.parentElement : choice)?.click();
  choice.focus();
}

document.addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  // A key that is held down must not run on from the last step to Confirm.
  if (isHeldEnter(event)) event.preventDefault();
  else if (!hasTurn() && !boardIsCovered()) pick(event.key);
});
