// Tells whether anyone is looking at the page. A tab can be visible while its reader is away from the desk.

import { seatedLive } from "./facts.js";

const idleTime = 5 * 60_000;
let lastInput = Date.now();

export const attentive = () => !document.hidden && (seatedLive() || Date.now() - lastInput < idleTime);

/** @param {() => void} back Called when someone returns to an idle tab. */
export function watchAttention(back) {
  for (const input of ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"]) {
    document.addEventListener(input, () => {
      const was = attentive();
      lastInput = Date.now();
      if (!was && attentive()) back();
    });
  }
}
