// Connects the board and its controls to the turn that is being made.

import { all, one } from "./dom.js";
import { hasTurn } from "./facts.js";
import { pressKey } from "./keys.js";
import { paint } from "./paint.js";
import { followPointer } from "./pointer.js";
import { onDelivery } from "./requests.js";
import { Turn } from "./turn.js";

/** @import { Draft } from "./draft.js" */

const page = one(document, "#page", HTMLElement);

/** @type {Turn | undefined} */
let turn;
/** Whether exposed blots are marked. It lasts from turn to turn. */
let risk = false;

/**
 * Starts the page's turn, if it has one.
 * @param {boolean} changed Whether the position differs from the one that the page showed before.
 */
export function prepareTurn(changed) {
  // A turn that was begun survives a refresh of the same position. A hint discards it, because the hint is drawn for
  // the position before any step.
  const begun = changed || page.querySelector("#hinted") ? undefined : turn?.draft;
  turn = hasTurn() ? startTurn(begun) : undefined;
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
    // A number that cannot be chosen takes no click, but its label does.
    (choice.disabled ? choice.parentElement : choice)?.addEventListener("click", () =>
      started.choose(Number(choice.value)),
    );
  }
  followPointer(started);
  for (const { dataset } of draft ? [] : all(game, "#hinted, #handed", HTMLElement)) {
    started.lay(Number(dataset.number), dataset.steps?.split(" ") ?? []);
  }
  return started;
}

document.addEventListener("keydown", (event) => turn && pressKey(turn, event));
onDelivery(() => turn && paint(turn));
