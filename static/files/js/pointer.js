// Reads taps and drags on the board, by finger or mouse.

import { all, one } from "./dom.js";

/** @import { Spot } from "./dom.js" */
/** @import { Turn } from "./turn.js" */

/** A press that moves farther than this, in pixels, is a drag. */
const slop = 8;
/** A finger that misses a marked place by less than this, in the board's units, counts as hitting it. */
const reach = 12;
/** A finger that is farther than this from every place hits none. */
const margin = 40;

/** @param {Turn} turn */
export function followPointer(turn) {
  const svg = one(turn.board, ".play", SVGSVGElement);
  const { zones } = turn.checkers;
  /**
   * The press in progress. Its held is the place whose checker was lifted before the press.
   * @type {{from: number, held?: number, start: PointerEvent} | undefined}
   */
  let press;
  let dragged = false;

  /**
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  function spotOf({ clientX, clientY }) {
    const box = svg.getBoundingClientRect();
    const scale = svg.viewBox.baseVal.width / box.width;
    return [(clientX - box.x) * scale, (clientY - box.y) * scale];
  }

  /**
   * The place that a pointer means: a marked one close by, else the nearest.
   * @param {MouseEvent} event
   * @param {string} marked A selector.
   */
  function placeOf(event, marked) {
    const [x, y] = spotOf(event);
    const gaps = zones.map((zone) => {
      const box = zone.getBBox();
      return Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
    });
    const near = [...zones.keys()].filter((place) => gaps[place] < margin).sort((a, b) => gaps[a] - gaps[b]);
    return near.find((place) => gaps[place] < reach && zones[place].matches(marked)) ?? near.at(0);
  }

  /**
   * The place that a press means. A press on one of the pair's tokens means no place.
   * @param {MouseEvent} event
   */
  function pressed(event) {
    const onToken = all(svg, ".token", SVGElement).some((token) => {
      const box = token.getBoundingClientRect();
      return Math.hypot(event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2) < box.width / 2;
    });
    return onToken ? undefined : placeOf(event, ".movable, .selected, .target, .landing");
  }

  svg.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const from = pressed(event);
    dragged = false;
    press = from !== undefined && turn.owns(from) ? { from, held: turn.held, start: event } : undefined;
  });

  svg.addEventListener("pointermove", (event) => {
    if (press?.start.pointerId !== event.pointerId || !turn.owns(press.from) || turn.sent) return;
    if (!dragged) {
      if (Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) < slop) return;
      dragged = true;
      svg.setPointerCapture(event.pointerId);
      turn.hold(press.from);
    }
    turn.checkers.carry(press.from, spotOf(event));
    const under = placeOf(event, ".target");
    for (const [place, zone] of zones.entries()) zone.classList.toggle("under", place === under);
  });

  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    svg.addEventListener(ending, (event) => {
      if (press?.start.pointerId !== event.pointerId) return;
      const { from, held } = press;
      const to = ending === "pointerup" ? placeOf(event, ".target, .selected") : undefined;
      press = undefined;
      if (!dragged) return;
      if (to === undefined) return turn.hold();
      if (to !== from) return turn.move(from, to);
      turn.hold(held === from ? undefined : held); // A drag that went nowhere counts as a tap.
      turn.tap(to);
    });
  }

  // A drag that begins on a checker must not scroll the page. Any other may.
  svg.addEventListener("touchmove", (event) => press && event.cancelable && event.preventDefault(), { passive: false });

  svg.addEventListener("click", (event) => {
    // A screen reader's click comes from no pointer, and names its place exactly.
    if (event.detail === 0 && event.target instanceof SVGRectElement) return turn.tap(zones.indexOf(event.target));
    if (dragged) return;
    const place = pressed(event);
    if (place === undefined) turn.hold();
    else turn.touch(place);
  });
}
