// The buttons that share a link, or copy a text and say so for a moment.

import { all } from "./dom.js";

const sayingTime = 2500;

function restore() {
  for (const button of all(document, "[data-copy][data-label]", HTMLElement)) {
    button.textContent = button.dataset.label ?? "";
  }
}

document.documentElement.classList.toggle("can-copy", "clipboard" in navigator);
document.documentElement.classList.toggle("can-share", "share" in navigator);

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.share) return;
  navigator.share({ url: target.dataset.share }).catch(() => {}); // the sheet was closed
});
document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.copy) return;
  // A page that many readers share does not know the site's address, and gives only a path.
  await navigator.clipboard.writeText(("path" in target.dataset ? location.origin : "") + target.dataset.copy);
  target.dataset.label ??= target.textContent ?? "";
  target.textContent = target.dataset.copied ?? "";
  setTimeout(restore, sayingTime);
});

/**
 * Gives a button another text to copy.
 * @param {Element | null} button
 * @param {string} text
 */
export function copyInstead(button, text) {
  button?.setAttribute("data-copy", text);
  restore();
}
