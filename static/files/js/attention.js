// Whether anyone is looking: a tab can be in sight on a desk that has been left.

const idleTime = 5 * 60_000;
let lastInput = Date.now();

/** Whether the page is that of a live game which the reader is playing. */
export const seatedLive = () => document.querySelector(".game[data-seated]") !== null;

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
