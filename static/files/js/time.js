// Estimates the server's time, by which all clocks run.

/**
 * Starts to measure time. performance.now() stops while the device sleeps, and Date.now() can be
 * set back, so the result is whichever has advanced more.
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

// The server stamps a reply at some moment of its round trip. The estimate changes only if it lies outside that
// range, so that the clocks do not jitter.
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
