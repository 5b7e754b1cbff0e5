// Brings the board to life, when the page loads and whenever htmx replaces it.

import { glide } from "./checkers.js";
import { all, announceNews, numbers, one, onNewPage, stillness } from "./dom.js";
import { pressKey } from "./keys.js";
import { paint } from "./paint.js";
import { followPointer } from "./pointer.js";
import { knock } from "./sound.js";
import { Turn } from "./turn.js";

/** @import { Draft } from "./draft.js" */

const page = one(document, "#page", HTMLElement);

/** @type {Turn | undefined} */
let turn;
/** Whether exposed blots are marked. It lasts from turn to turn. */
let risk = false;
/** The moment of the game that the page showed last. @type {string | undefined} */
let shown;
/** The reveals that this page has shown. @type {Set<string>} */
const revealed = new Set();

/** @param {boolean} fresh False for a page that the reader has only come back to. */
function start(fresh) {
  const game = page.querySelector(".game");
  const moment = [game?.getAttribute("data-ply"), page.querySelector("#turn-data")?.textContent].join();
  const news = moment !== shown;
  shown = moment;
  // A turn that was begun outlasts news of anything else.
  turn = page.querySelector("#turn-data") ? startTurn(news ? undefined : turn?.draft) : undefined;

  const moved = news ? all(page, ".checkers [data-from]", SVGElement) : [];
  for (const checker of moved) glide(checker, numbers(checker.dataset.from), 600);
  if (moved.length > 0) knock(false);
  for (const reveal of all(page, ".reveal", HTMLElement)) {
    const once = reveal.dataset.once ?? "";
    reveal.hidden = !fresh || stillness.matches || revealed.has(once);
    revealed.add(once);
    page.addEventListener("pointerdown", () => reveal.remove(), { once: true });
  }
}

/** @param {Draft} [draft] */
function startTurn(draft) {
  const game = one(page, ".game", HTMLElement);
  const riskButton = one(game, "#risk", HTMLElement);
  riskButton.ariaPressed = String(risk);
  const started = new Turn(game, draft);
  riskButton.addEventListener("click", () => {
    risk = !risk;
    riskButton.ariaPressed = String(risk);
    paint(started);
  });
  one(game, "#undo", HTMLElement).addEventListener("click", () => started.undo());
  for (const choice of all(game, "#move .number input", HTMLInputElement)) {
    choice.addEventListener("change", () => started.choose(Number(choice.value)));
  }
  one(game, "#move .barred", HTMLElement).addEventListener("click", () => started.choose(started.data.other));
  for (const stage of ["htmx:beforeSend", "htmx:afterRequest"]) {
    started.confirm.form?.addEventListener(stage, () => paint(started));
  }
  followPointer(started);
  return started;
}

const isEnding = () => page.querySelector(".result, #would-draw") !== null;
let ending = isEnding();

document.addEventListener("keydown", (event) => pressKey(turn, event));
onNewPage(() => {
  start(true);
  // The end of a game, or the question before it, lies just below the board.
  const wasEnding = ending;
  ending = isEnding();
  if (ending && !wasEnding && !document.activeElement?.matches("input, textarea")) scrollTo(0, 0);
  announceNews(page);
});
const [visit] = performance.getEntriesByType("navigation");
start(!(visit instanceof PerformanceNavigationTiming) || visit.type === "navigate");
