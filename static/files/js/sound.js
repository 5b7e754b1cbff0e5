// The knock of a checker on wood, for those who have turned sound on.

/** @type {AudioContext | undefined} */
let audio;

/** @param {boolean} hard A hit is louder and lower. */
export function knock(hard) {
  // Before the first tap a browser would hold the sound back, and play it late.
  if (!("sound" in document.documentElement.dataset) || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const now = audio.currentTime;
  for (const [pitch, length] of [
    [hard ? 210 : 330, 0.09],
    [hard ? 1250 : 1700, 0.025],
  ]) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(hard ? 0.5 : 0.3, now).exponentialRampToValueAtTime(0.001, now + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(now);
    tone.stop(now + length);
  }
}
