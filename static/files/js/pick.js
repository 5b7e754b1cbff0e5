// Says why a secret opening number cannot be picked. On one device, where the form that picks also chooses the odds,
// it strikes out the numbers that those give up.

import { all, announce, onNewPage } from "./dom.js";

/** What each prompt said before a refusal took its place. @type {WeakMap<Element, string>} */
const prompts = new WeakMap();

/** @param {string} refusal If it is empty, the prompt asks for a pick again. */
function tell(refusal) {
  const prompt = document.querySelector("#pick-prompt");
  if (!prompt) return;
  if (!prompts.has(prompt)) prompts.set(prompt, prompt.textContent ?? "");
  prompt.textContent = refusal || (prompts.get(prompt) ?? "");
  prompt.classList.toggle("refused", refusal !== "");
  if (refusal) announce(refusal);
}

document.addEventListener("click", ({ target }) => {
  const number = target instanceof Element && target.closest(".picks .number");
  if (number instanceof HTMLElement) tell(number.title);
});

/** Light picks first, so only Light's odds matter while they can be changed. */
function followOdds() {
  const picks = document.querySelector(".picks[data-given-up]");
  const form = picks?.closest("form");
  if (!(picks instanceof HTMLElement) || !form) return;
  const fields = new FormData(form);
  const givenUp = fields.get("giver") === "me" ? Number(fields.get("odds")) : 0;
  for (const input of all(picks, "input", HTMLInputElement)) {
    input.disabled = Number(input.value) <= givenUp;
    input.checked &&= !input.disabled;
    input.parentElement?.classList.toggle("given-up", input.disabled);
    input.parentElement?.setAttribute("title", input.disabled ? (picks.dataset.givenUp ?? "") : "");
  }
  tell("");
}

document.addEventListener("change", followOdds);
onNewPage(followOdds);
followOdds();
