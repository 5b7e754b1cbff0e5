// Turns the server's events into a "changed" event on the body. An event says
// only that something changed, so each part of the page fetches itself again.

const retryDelay = 5000;

/** @type {EventSource | undefined} */
let stream;

function announce() {
  document.body.dispatchEvent(new Event("changed"));
}

function disconnect() {
  stream?.close();
  stream = undefined;
}

// Browsers allow few connections to one host, so a hidden tab gives its up.
function follow() {
  if (document.hidden) return disconnect();
  if (stream) return;
  stream = new EventSource("/events");
  stream.onopen = announce; // catches up on whatever came before
  stream.onmessage = announce;
  stream.onerror = () => {
    if (stream?.readyState !== EventSource.CLOSED) return; // it retries by itself
    disconnect();
    setTimeout(follow, retryDelay);
    announce(); // a page that has been signed out leaves
  };
}

document.addEventListener("visibilitychange", follow);
addEventListener("pageshow", follow);
addEventListener("pagehide", disconnect);
