// Animates a checker on the board.

import { reducedMotion } from "./dom.js";

/**
 * Glides a checker to where it lies.
 * @param {SVGElement} checker
 * @param {number[]} from
 * @param {number} duration
 */
export function glide(checker, [x, y], duration) {
  checker.parentNode?.append(checker); // Drawing it last keeps it above the others.
  if (reducedMotion.matches) return;
  const [toX, toY] = spotOf(checker);
  checker.animate(
    { transform: [`translate(${x}px, ${y}px)`, `translate(${toX}px, ${toY}px)`] },
    { duration, easing: "ease-out" },
  );
}

/** @param {SVGElement} checker */
export function spotOf(checker) {
  return (checker.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number);
}
