// Lets a turn be made by keyboard.

import { boardIsCovered, isHeldEnter, isShortcut } from "./shortcuts.js";

/** @import { Turn } from "./turn.js" */

/**
 * @param {Turn} turn
 * @param {KeyboardEvent} event
 */
export function pressKey(turn, event) {
  if (!isShortcut(event) || isHeldEnter(event) || boardIsCovered()) return;
  const { key, target } = event;
  const { zones } = turn.checkers;
  const place = target instanceof SVGRectElement ? zones.indexOf(target) : -1;

  if (key.startsWith("Arrow") && place >= 0) neighbour(zones, zones[place], key)?.focus();
  else if (act(turn, key, place)) lead(turn, zones, place);
  else return;
  event.preventDefault();
}

/**
 * Reports whether the key meant anything.
 * @param {Turn} turn
 * @param {string} key
 * @param {number} place The place that has the focus, or -1.
 */
function act(turn, key, place) {
  if (/^[1-6]$/.test(key)) turn.choose(Number(key));
  else if (key === "Backspace") turn.undo();
  else if (key === "Escape") turn.hold();
  else if ((key === "Enter" || key === " ") && place >= 0) turn.tap(place);
  else return false;
  return true;
}

/**
 * Takes the focus to what comes next: a landing place, a checker, or Confirm.
 * @param {Turn} turn
 * @param {SVGRectElement[]} zones
 * @param {number} place
 */
function lead(turn, zones, place) {
  if (turn.refusal) return;
  const wanted = turn.held === undefined ? ".movable" : ".target";
  const sure = `${wanted}:not(.guessed)`;
  const next = zones[place]?.matches(sure) ? zones[place] : zones.findLast((zone) => zone.matches(sure));
  const guess = turn.draft.ready ? undefined : zones.findLast((zone) => zone.matches(wanted));
  (next ?? guess ?? turn.confirm).focus({ preventScroll: true });
}

/**
 * The next place on the screen in an arrow key's direction.
 * @param {SVGRectElement[]} zones
 * @param {SVGRectElement} from
 * @param {string} key
 */
function neighbour(zones, from, key) {
  const [dx, dy] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1] }[key] ?? [0, 1];
  /** @param {SVGRectElement} zone */
  const middle = (zone, box = zone.getBBox()) => [box.x + box.width / 2, box.y + box.height / 2];
  const [fromX, fromY] = middle(from);
  const ahead = zones.flatMap((zone) => {
    const [x, y] = middle(zone);
    const along = (x - fromX) * dx + (y - fromY) * dy;
    const across = Math.abs((x - fromX) * dy + (y - fromY) * dx);
    return along > 0 ? [{ zone, cost: along + 3 * across }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.zone;
}
