// Keeps the keyboard in the field that is being typed in, when news replaces the page around it.

import { one } from "./dom.js";

const page = one(document, "#page", HTMLElement);

/**
 * @param {Element | null} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
const isField = (element) =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && element.type === "text");

/**
 * @typedef {object} Typing
 * @property {HTMLInputElement | HTMLTextAreaElement} field
 * @property {number | null} start The start of the selection.
 * @property {number | null} end The end of the selection.
 * @property {boolean} asked Whether the reader asked for the new page, as opposed to a refresh bringing it.
 */

/** @type {Typing | undefined} */
let typing;

page.addEventListener("htmx:beforeSwap", (event) => {
  const field = document.activeElement;
  const asked = event instanceof CustomEvent && event.detail.requestConfig.elt.id !== "follower";
  typing = isField(field) ? { field, start: field.selectionStart, end: field.selectionEnd, asked } : undefined;
});

// A field that htmx preserves loses the focus in a browser without moveBefore. Any other field has been replaced.
page.addEventListener("htmx:afterSwap", () => {
  if (!typing || typing.field === document.activeElement || (typing.asked && !typing.field.isConnected)) return;
  const field = document.getElementById(typing.field.id);
  if (!isField(field)) return;
  field.value = typing.field.value;
  field.closest("details")?.setAttribute("open", "");
  field.focus({ preventScroll: true });
  field.setSelectionRange(typing.start, typing.end);
});
