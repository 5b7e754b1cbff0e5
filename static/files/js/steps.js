// Reads the tree of steps that views/board/steps.go writes.

/** @import { Step } from "./draft.js" */

/** @param {string} letter */
const placeOf = (letter) => letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0);

/**
 * Where the same step leads if it is made at another point of the turn.
 * @param {Step | undefined} point
 * @param {Step} step
 */
const after = (point, { from, by }) => point?.next?.find((step) => step.from === from && step.by === by);

/** @param {string} text */
export function readSteps(text) {
  /** @type {Step} */
  const start = { from: 0, to: 0, by: 0 };
  /** @type {Step[]} */
  const parents = [];
  let step = start;
  for (const [token] of text.matchAll(/!...|[a-z]{2}\d\*?|[A-Z]\+?|./g)) {
    if (token === "(") {
      step.next = [];
      parents.unshift(step);
    } else if (token === ")") {
      parents.shift();
    } else if (token === "=") {
      const swapped = after(after(start, step), parents[0]);
      step.exposed = swapped?.exposed;
      step.byOwn = swapped?.byOwn;
    } else if (token[0] === "!") {
      step.refused = [...(step.refused ?? []), [placeOf(token[1]), placeOf(token[2]), placeOf(token[3])]];
    } else if (token[0] === token[0].toUpperCase()) {
      step.exposed = [...(step.exposed ?? []), placeOf(token[0])];
      if (token[1] === "+") step.byOwn = [...(step.byOwn ?? []), placeOf(token[0])];
    } else {
      step = { from: placeOf(token[0]), to: placeOf(token[1]), by: Number(token[2]), hit: token[3] === "*" };
      parents[0].next?.push(step);
    }
  }
  return start;
}
