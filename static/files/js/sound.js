// Plays the knock of a checker and a clock's warning. Live games have a setting of their own.

import { liveSound } from "./facts.js";

/** @type {AudioContext | undefined} */
let audio;
/** A sound that cannot begin sooner than this is dropped. */
const lateTime = 1000;

function wanted() {
  const live = liveSound();
  return live ? live === "on" : "sound" in document.documentElement.dataset;
}

/** A phone that locks stops the sound, and may let it go on only at a tap. */
async function resume() {
  if (audio && audio.state !== "running") await audio.resume().catch(() => {});
}

document.addEventListener("pointerup", resume);

/**
 * @param {number} volume
 * @param {[pitch: number, length: number, delay?: number][]} tones In hertz and seconds.
 */
async function play(volume, tones) {
  // Before the first tap a browser would hold the sound back, and play it late.
  if (!wanted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const asked = Date.now();
  await resume();
  if (Date.now() - asked > lateTime) return;
  for (const [pitch, length, delay = 0] of tones) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** @param {boolean} hard A hit is louder and lower. */
export function knock(hard) {
  play(hard ? 0.5 : 0.3, [
    [hard ? 210 : 330, 0.09],
    [hard ? 1250 : 1700, 0.025],
  ]);
}

export function beep() {
  play(0.4, [
    [880, 0.25],
    [880, 0.25, 0.2],
  ]);
}
