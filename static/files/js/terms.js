// Keeps a form's rules and length in step.
// - A match needs Tournament rules.
// - Ticking "rated" selects Tournament rules, unless the player has chosen the rules already.
// - A game has a live clock or days, never both. A rated game must have one of them.
// - A game or a tournament at odds is never rated, so choosing either one drops the other.
// - A link that suggests odds chooses them in its form, which keeps all that has been filled in.

import { all, announce } from "./dom.js";

/** The forms whose rules the player has chosen. @type {WeakSet<HTMLFormElement>} */
const settled = new WeakSet();

/** @param {HTMLInputElement} input */
const labelOf = (input) => input.labels?.[0]?.textContent?.trim() ?? "";

/**
 * @param {HTMLFormElement} form
 * @param {"rules" | "points" | "days" | "odds" | "giver"} name
 * @param {string} value
 */
function choose(form, name, value) {
  for (const input of all(form, `[name=${name}][value="${value}"]:not(:checked)`, HTMLInputElement)) {
    input.checked = true;
    announce(labelOf(input));
  }
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.form) return;
  const { form, name, value, checked } = target;
  if (name === "rules") settled.add(form);
  if (name === "rules" && value === "v1") choose(form, "points", "1");
  if (name === "points" && value !== "1") choose(form, "rules", "v2");
  if (name === "rated" && checked && !settled.has(form)) choose(form, "rules", "v2");
  const otherPace = { clock: "days", days: "clock" }[name];
  for (const input of otherPace ? all(form, `[name=${otherPace}]`, HTMLInputElement) : []) input.checked = false;
  if ((name === "days" && value === "0") || (name === "odds" && checked && value !== "0"))
    for (const box of all(form, "[name=rated]", HTMLInputElement)) box.checked = false;
  if (name === "rated" && checked) {
    choose(form, "odds", "0");
    for (const box of all(form, "[name=odds][type=checkbox]", HTMLInputElement)) box.checked = false;
  }
  if (name === "rated" && checked && form.querySelector('[name=days][value="0"]:checked')) choose(form, "days", "14");
});

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-odds]");
  const form = link instanceof HTMLAnchorElement && link.closest("form");
  if (!form) return;
  event.preventDefault();
  const suggested = new URLSearchParams(link.search);
  choose(form, "giver", suggested.get("giver") ?? "");
  choose(form, "odds", suggested.get("odds") ?? "");
  for (const box of all(form, "[name=rated]", HTMLInputElement)) box.checked = false;
  for (const line of all(form, ".terms summary", HTMLElement)) line.focus();
});
