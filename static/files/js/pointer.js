// Taps and drags on the board, by finger or mouse.

import { all, one } from "./dom.js";
import { OFF } from "./draft.js";

/** @import { Spot } from "./dom.js" */
/** @import { Turn } from "./turn.js" */

/** A press that moves farther than this, in pixels, is a drag. */
const slop = 8;
/** A finger that misses a marked place by less than this, in the board's units, means it. */
const reach = 14;

/** @param {Turn} turn */
export function followPointer(turn) {
  const svg = one(turn.board, ".play", SVGSVGElement);
  const zones = all(svg, ".places rect", SVGRectElement).reverse(); // by place
  /** @type {{from: number, start: PointerEvent} | undefined} */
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
   * The place that a pointer means: a marked one close by, else the one it is on.
   * @param {MouseEvent} event
   * @param {string} marked A selector.
   */
  function placeOf(event, marked) {
    const [x, y] = spotOf(event);
    const gaps = zones.map((zone) => {
      const box = zone.getBBox();
      return Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
    });
    const byGap = [...zones.keys()].sort((a, b) => gaps[a] - gaps[b]);
    // The tray is shallow, so it also takes what is dropped beyond it.
    const near = byGap.find(
      (place) => gaps[place] < (place === OFF ? 3 * reach : reach) && zones[place].matches(marked),
    );
    return near ?? byGap.find((place) => gaps[place] < 2 * reach);
  }

  const liftable = ".movable, .selected";
  const tappable = () => (turn.held === undefined ? liftable : `.target, ${liftable}`);

  svg.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const from = placeOf(event, tappable());
    dragged = false;
    press = from !== undefined && turn.draft.sources.has(from) ? { from, start: event } : undefined;
  });

  svg.addEventListener("pointermove", (event) => {
    if (press?.start.pointerId !== event.pointerId || !turn.draft.sources.has(press.from)) return;
    if (!dragged) {
      if (Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) < slop) return;
      dragged = true;
      svg.setPointerCapture(event.pointerId);
      turn.hold(press.from);
    }
    turn.checkers.carry(press.from, spotOf(event));
    const under = placeOf(event, ".target");
    for (const [place, zone] of zones.entries())
      zone.classList.toggle("under", place === under && zone.matches(".target"));
  });

  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    svg.addEventListener(ending, (event) => {
      if (press?.start.pointerId !== event.pointerId) return;
      const to = ending === "pointerup" ? placeOf(event, ".target, .selected") : undefined;
      if (dragged && to !== undefined && to !== press.from) turn.move(press.from, to);
      else if (dragged) turn.hold(to);
      press = undefined;
    });
  }

  // A drag that begins on a checker must not scroll the page. Any other may.
  svg.addEventListener("touchmove", (event) => press && event.cancelable && event.preventDefault(), { passive: false });

  svg.addEventListener("click", (event) => {
    // A screen reader's click comes from no pointer, and names its place exactly.
    if (event.detail === 0 && event.target instanceof SVGRectElement) return turn.tap(zones.indexOf(event.target));
    const place = placeOf(event, tappable());
    if (place !== undefined && !dragged) turn.tap(place);
  });
}
