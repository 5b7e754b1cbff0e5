// Works out where a checker can go with any number, and which number a move implies.

import { OFF } from "./draft.js";

/** @import { Draft, Step } from "./draft.js" */

/**
 * @typedef {object} Move
 * @property {Draft} draft The draft that the move continues. It is a new draft if the number must change.
 * @property {Step[]} route
 */

/**
 * The moves that other numbers would give a checker, by where they end.
 * @param {Draft} draft
 * @param {number} from
 */
function guesses(draft, from) {
  /** @type {Map<number, Move>} */
  const found = new Map();
  const others = draft.committed ? [] : Object.keys(draft.data.pairs).map(Number);
  for (const rival of others.flatMap((own) => (own === draft.own ? [] : (draft.under(own) ?? [])))) {
    for (const [to, route] of rival.routes(from)) {
      if (!route?.some((step) => step.by === rival.own)) continue;
      // Any large number would bear a checker off, so that only the exact one can be meant.
      if (to === OFF && route.reduce((pips, step) => pips + step.by, 0) !== from) continue;
      if (route.length === 1 || !found.has(to)) found.set(to, { draft: rival, route });
    }
  }
  return found;
}

/**
 * Every move of a checker, by where it ends. A move with the current pair is preferred, then one with another number
 * alone, then one with another number and the opponent's. A move is null if the player must choose between routes.
 * @param {Draft} draft
 * @param {number} from
 */
export function movesFrom(draft, from) {
  /** @type {Map<number, Move | null>} */
  const moves = guesses(draft, from);
  for (const [to, route] of draft.routes(from)) moves.set(to, route && { draft, route });
  return moves;
}
