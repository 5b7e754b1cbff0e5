// Keeps sheets and folds open when news replaces the page around them, and closes sheets after Back.

import { all, one } from "./dom.js";

const page = one(document, "#page", HTMLElement);

/** @type {{id: string, scrolled: number}[]} */
let opened = [];

page.addEventListener("htmx:beforeSwap", (event) => {
  const news = event instanceof CustomEvent && ["follower", "stepper"].includes(event.detail.requestConfig.elt.id);
  const open = news ? all(page, ".sheet:popover-open, .fold[open]", HTMLElement) : [];
  opened = open.map((element) => ({ id: element.id, scrolled: element.scrollTop }));
});

page.addEventListener("htmx:afterSwap", () => {
  for (const { id, scrolled } of opened.splice(0)) {
    const element = document.getElementById(id);
    if (element instanceof HTMLDetailsElement) element.open = true;
    else if (element?.matches(".sheet:not(:popover-open)")) {
      element.showPopover();
      element.scrollTop = scrolled;
    }
  }
});

// Back may bring a page back just as it was left, with the menu that led away still over it.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const sheet of all(document, ".sheet:popover-open", HTMLElement)) sheet.hidePopover();
});
