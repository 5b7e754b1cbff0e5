// Sets up the board when the page loads, and whenever htmx replaces it.

import { glide } from "./checkers.js";
import { all, announceNews, numbers, one, onNewPage, reducedMotion } from "./dom.js";
import { pressKey } from "./keys.js";
import { paint } from "./paint.js";
import { followPointer } from "./pointer.js";
import { onDelivery } from "./requests.js";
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
/** When each reveal began, or -Infinity for one that is not to be seen. @type {Map<string, number>} */
const revealed = new Map();
/** How long one lasts, as in css/board.css. */
const revealTime = 3200;

const plyShown = () => Number(page.querySelector(".game")?.getAttribute("data-ply"));

/** @param {boolean} fresh False for a page that the reader has only come back to. */
function start(fresh) {
  const moment = [plyShown(), page.querySelector("#turn-data")?.textContent].join();
  const news = moment !== shown;
  shown = moment;
  // A turn that was begun outlasts news of anything else.
  // A hint is drawn for the board as the turn found it.
  const begun = news || page.querySelector("#hinted") ? undefined : turn?.draft;
  turn = page.querySelector("#turn-data") ? startTurn(begun) : undefined;

  const moved = news ? all(page, ".checkers [data-from]", SVGElement) : [];
  for (const checker of moved) glide(checker, numbers(checker.dataset.from), 600);
  if (moved.length > 0) knock(false);

  for (const reveal of all(page, ".reveal", HTMLElement)) show(reveal, fresh);
}

/**
 * Shows a reveal once. If news has replaced the page meanwhile, it goes on from where it was.
 * @param {HTMLElement} reveal
 * @param {boolean} fresh
 */
function show(reveal, fresh) {
  const once = reveal.dataset.once ?? "";
  const began = revealed.get(once) ?? (fresh && !reducedMotion.matches ? performance.now() : -Infinity);
  const elapsed = performance.now() - began;
  revealed.set(once, began);
  reveal.hidden = elapsed > revealTime;
  for (const animation of reveal.getAnimations({ subtree: true })) animation.currentTime = elapsed;
  const dismiss = () => {
    reveal.remove();
    revealed.set(once, -Infinity);
  };
  page.addEventListener("pointerdown", dismiss, { once: true });
}

/** @param {Draft} [draft] */
function startTurn(draft) {
  const game = one(page, ".game", HTMLElement);
  const riskButton = one(game, "#risk", HTMLElement);
  riskButton.ariaPressed = String(risk);
  const started = new Turn(game, draft);
  one(game, "#keys", HTMLElement).textContent = started.say("move.keys");
  riskButton.addEventListener("click", () => {
    risk = !risk;
    riskButton.ariaPressed = String(risk);
    paint(started);
  });
  one(game, "#undo", HTMLElement).addEventListener("click", () => started.undo());
  for (const choice of all(game, "#move .number input", HTMLInputElement)) {
    choice.addEventListener("click", () => started.choose(Number(choice.value)));
  }
  one(game, "#move .barred", HTMLElement).addEventListener("click", () => started.choose(started.data.other));
  followPointer(started);
  for (const { dataset } of draft ? [] : all(game, "#hinted, #handed", HTMLElement)) {
    started.lay(Number(dataset.number), dataset.steps?.split(" ") ?? []);
  }
  return started;
}

const isEnding = () => page.querySelector(".result, #would-draw") !== null;
let ending = isEnding();

document.addEventListener("keydown", (event) => pressKey(turn, event));
onDelivery(() => turn && paint(turn));
let ply = plyShown();

onNewPage(() => {
  const takenBack = plyShown() < ply;
  ply = plyShown();
  start(!takenBack);
  // The end of a game, or the question before it, lies just below the board.
  const wasEnding = ending;
  ending = isEnding();
  if (ending && !wasEnding && !document.activeElement?.matches("input, textarea")) scrollTo(0, 0);
  announceNews(page);
});
const [visit] = performance.getEntriesByType("navigation");
start(!(visit instanceof PerformanceNavigationTiming) || visit.type === "navigate");
