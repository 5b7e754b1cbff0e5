// Brings the board to life, when the page loads and whenever htmx replaces it.

import { glide } from "./checkers.js";
import { all, announce, numbers, one, stillness } from "./dom.js";
import { pressKey } from "./keys.js";
import { paint } from "./paint.js";
import { followPointer } from "./pointer.js";
import { knock } from "./sound.js";
import { Turn } from "./turn.js";

const page = one(document, "#page", HTMLElement);

/** @type {Turn | undefined} */
let turn;
/** Whether exposed blots are marked. It lasts from turn to turn. */
let risk = false;
/** The reveals that this page has shown. @type {Set<string>} */
const revealed = new Set();

function start() {
  turn = page.querySelector("#turn-data") ? startTurn(one(page, ".game", HTMLElement)) : undefined;
  const moved = all(page, ".checkers [data-from]", SVGElement);
  for (const checker of moved) glide(checker, numbers(checker.dataset.from), 600);
  if (moved.length > 0) knock(false);
  for (const reveal of all(page, ".reveal", HTMLElement)) {
    const once = reveal.dataset.once ?? "";
    reveal.hidden = stillness.matches || revealed.has(once);
    revealed.add(once);
    page.addEventListener("pointerdown", () => reveal.remove(), { once: true });
  }
}

/** @param {HTMLElement} game */
function startTurn(game) {
  const riskButton = one(game, "#risk", HTMLElement);
  riskButton.ariaPressed = String(risk);
  const started = new Turn(game);
  riskButton.addEventListener("click", () => {
    risk = !risk;
    riskButton.ariaPressed = String(risk);
    paint(started);
  });
  one(game, "#undo", HTMLElement).addEventListener("click", () => started.undo());
  for (const choice of all(game, "#move .number input", HTMLInputElement)) {
    choice.addEventListener("change", () => started.choose(Number(choice.value)));
  }
  followPointer(started);
  return started;
}

document.addEventListener("keydown", (event) => pressKey(turn, event));
page.addEventListener("htmx:afterSwap", () => {
  start();
  announce(
    all(page, "[data-news]", HTMLElement)
      .map((news) => news.textContent)
      .join(" "),
  );
});
start();
