// Keeps the keyboard in the field that is being typed in, when news replaces the page around it.

import { one } from "./dom.js";

const page = one(document, "#page", HTMLElement);

/**
 * @param {Element | null} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
const isField = (element) =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && element.type === "text");

/** @type {{field: HTMLInputElement | HTMLTextAreaElement, start: number | null, end: number | null, asked: boolean} | undefined} */
let typing;

page.addEventListener("htmx:beforeSwap", (event) => {
  const field = document.activeElement;
  const asked = event instanceof CustomEvent && event.detail.requestConfig.elt.id !== "follower";
  typing = isField(field) ? { field, start: field.selectionStart, end: field.selectionEnd, asked } : undefined;
});

// A preserved field loses the focus where there is no moveBefore. Any other is a new one by now.
page.addEventListener("htmx:afterSwap", () => {
  if (!typing || typing.field === document.activeElement || (typing.asked && !typing.field.isConnected)) return;
  const field = document.getElementById(typing.field.id);
  if (!isField(field)) return;
  field.value = typing.field.value;
  field.closest("details")?.setAttribute("open", "");
  field.focus({ preventScroll: true });
  field.setSelectionRange(typing.start, typing.end);
});
