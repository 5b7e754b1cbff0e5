// Keeps the screen from locking while the reader is in a live game, or waits for one.

import { awaitsLiveGame, hasLiveGame, seatedLive } from "./facts.js";

/** @type {WakeLockSentinel | undefined} */
let lock;
let asking = false;

const wanted = () => !document.hidden && (seatedLive() || hasLiveGame() || awaitsLiveGame());

async function keepAwake() {
  if (!wanted()) return lock?.release();
  if (asking || lock?.released === false) return;
  asking = true;
  // Plain HTTP has no wake lock, and a phone that is saving its battery may refuse one.
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  asking = false;
  if (!wanted()) await lock?.release();
}

export function startWakeLock() {
  // The browser takes the lock back from a page that is out of sight, and Safari gives one only after a tap.
  for (const change of ["htmx:afterSettle", "visibilitychange", "pointerup"])
    document.addEventListener(change, keepAwake);
  keepAwake();
}
