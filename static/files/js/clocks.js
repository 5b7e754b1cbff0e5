// Counts down the live clocks and timers of views/ui/time.templ, and warns their owner.

import { all, announce } from "./dom.js";
import { refreshContent } from "./refresh.js";
import { beep } from "./sound.js";
import { serverTime } from "./time.js";

const lowTime = 20_000;
/** A clock must have risen above this before it warns again. */
const ampleTime = 30_000;
const tenthsTime = 10_000;
let warned = false;
/** The latest deadline that has passed, so that each one refreshes the page only once. */
let ranOut = 0;
let timer = 0;

/**
 * @param {number} left
 * @param {boolean} fine Whether tenths are wanted near the end.
 */
function format(left, fine) {
  const seconds = Math.floor(left / 1000);
  const tenths = fine && left < tenthsTime ? `.${Math.floor(left / 100) % 10}` : "";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${tenths}`;
}

/** @param {HTMLElement} clock */
function show(clock) {
  const [most, ends] = [Number(clock.dataset.most ?? Infinity), Number(clock.dataset.ends ?? Infinity)];
  const left = Math.max(0, Math.min(most, ends - serverTime()));
  const text = format(left, "most" in clock.dataset);
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("low", left < lowTime);
  clock.classList.toggle("out", left === 0);
  if (ends === Infinity) return;
  if ("own" in clock.dataset) warn(clock, left);
  if (left === 0 && ends > ranOut) {
    ranOut = ends;
    refreshContent();
  }
}

/**
 * @param {HTMLElement} clock
 * @param {number} left
 */
function warn(clock, left) {
  if (left > ampleTime) warned = false;
  if (warned || left >= lowTime) return;
  warned = true;
  beep();
  announce(`${clock.ariaLabel ?? ""} ${clock.textContent}`);
}

function tick() {
  clearTimeout(timer);
  const clocks = all(document, "[role=timer]", HTMLElement);
  clocks.forEach(show);
  if (clocks.some((clock) => clock.dataset.ends)) timer = setTimeout(tick, 100);
}

for (const change of ["htmx:afterSwap", "htmx:oobAfterSwap", "visibilitychange"])
  document.addEventListener(change, tick);
tick();
