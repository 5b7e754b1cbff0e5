// The buttons that share a link, or copy a text and say so for a moment.

import { all } from "./dom.js";
import { linkOrigin } from "./facts.js";

const sayingTime = 2500;

function restore() {
  for (const button of all(document, "[data-copy][data-label]", HTMLElement)) {
    button.textContent = button.dataset.label ?? "";
  }
}

/**
 * Copies a text, and reports whether the browser allowed it.
 * @param {string} text
 * @param {HTMLElement} button
 */
async function copy(text, button) {
  if (isSecureContext) return navigator.clipboard.writeText(text).then(() => true);
  // Plain HTTP has only the older command, which Safari carries out only while something is selected.
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const selected = document.createElement("span");
  selected.textContent = text;
  button.after(selected);
  getSelection()?.selectAllChildren(selected);
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  selected.remove();
  return copied;
}

document.documentElement.classList.add("can-copy");
document.documentElement.classList.toggle("can-share", "share" in navigator);

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.share) return;
  navigator.share({ url: new URL(target.dataset.share, linkOrigin).href }).catch(() => {}); // the sheet was closed
});
document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.copy) return;
  // A page that many readers share does not know the site's address, and gives only a path.
  if (!(await copy(("path" in target.dataset ? linkOrigin : "") + target.dataset.copy, target))) return;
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
