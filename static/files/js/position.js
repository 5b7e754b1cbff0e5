// Shows what is new in a position, when the page loads and whenever htmx replaces it: the last turn's checkers
// glide, the opening picks are revealed, and a screen reader is told the news.

import { all, announceNews, numbers, one, onNewPage, reducedMotion } from "./dom.js";
import { showsEnding } from "./facts.js";
import { glide } from "./glide.js";
import { knock } from "./sound.js";

const page = one(document, "#page", HTMLElement);

/** Identifies the position that the page showed last. @type {string | undefined} */
let shown;
/** When each reveal began, or -Infinity for one that is not to be seen. @type {Map<string, number>} */
const revealed = new Map();
/** How long a reveal lasts, as in css/board.css. */
const revealTime = 3200;

const plyShown = () => Number(page.querySelector(".game")?.getAttribute("data-ply"));

/**
 * @param {boolean} fresh False for a page that the reader has only come back to.
 * @param {(changed: boolean) => void} [prepare]
 */
function showPosition(fresh, prepare) {
  const position = [plyShown(), page.querySelector("#turn-data")?.textContent].join();
  const changed = position !== shown;
  shown = position;
  prepare?.(changed);

  const moved = changed ? all(page, ".checkers [data-from]", SVGElement) : [];
  for (const checker of moved) glide(checker, numbers(checker.dataset.from), 600);
  if (moved.length > 0) knock(false);

  for (const reveal of all(page, ".reveal", HTMLElement)) showReveal(reveal, fresh);
}

/**
 * Shows a reveal once. If news has replaced the page meanwhile, it goes on from where it was.
 * @param {HTMLElement} reveal
 * @param {boolean} fresh
 */
function showReveal(reveal, fresh) {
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

/** @param {(changed: boolean) => void} [prepare] Called before any animation, with whether the position is new. */
export function watchPosition(prepare) {
  let ending = showsEnding();
  let ply = plyShown();
  onNewPage(() => {
    const takenBack = plyShown() < ply;
    ply = plyShown();
    showPosition(!takenBack, prepare);
    // With large text the page scrolls. A takeback shows on the board, and the end of a game just below it.
    const wasEnding = ending;
    ending = showsEnding();
    if ((takenBack || (ending && !wasEnding)) && !document.activeElement?.matches("input, textarea")) scrollTo(0, 0);
    announceNews(page);
  });
  const [visit] = performance.getEntriesByType("navigation");
  showPosition(!(visit instanceof PerformanceNavigationTiming) || visit.type === "navigate", prepare);
}
