// The time at the server, which is the only one that counts.

/**
 * Starts to measure time. A steady clock stops while the device sleeps, and the
 * device's own can be set back, so whichever has gone farther is believed.
 */
function stopwatch() {
  const [steady, wall] = [performance.now(), Date.now()];
  return () => Math.max(performance.now() - steady, Date.now() - wall);
}

/** The page was drawn after it was asked for, so this errs towards less time left. */
let known = Number(document.body.dataset.now) + performance.now();
let since = stopwatch();

/** In milliseconds since 1970. */
export const serverTime = () => known + since();

// A reply was stamped at some moment of its round trip. A reckoning that agrees is kept, so that no clock jitters.
document.addEventListener("htmx:beforeSend", (event) => {
  if (!(event instanceof CustomEvent)) return;
  /** @type {XMLHttpRequest} */
  const xhr = event.detail.xhr;
  const trip = stopwatch();
  xhr.addEventListener("readystatechange", () => {
    const stamp = xhr.readyState === xhr.HEADERS_RECEIVED && Number(xhr.getResponseHeader("X-Now"));
    if (!stamp) return;
    known = Math.min(Math.max(serverTime(), stamp), stamp + trip());
    since = stopwatch();
  });
});
