// Starts what every page has. Each page also works without script.

import "./clocks.js";
import "./copy.js";
import "./fault.js";
import "./flash.js";
import "./sheets.js"; // It comes first, since a field can take the focus only in an open sheet.
import "./focus.js";
import "./forms.js";
import "./go.js";
import "./leftovers.js";
import "./requests.js";
import "./second_tap.js";
import "./seek.js";
import "./shortcuts.js";
import "./terms.js";
import { showAddress } from "./address.js";
import { startAlerts } from "./alerts.js";
import { startBadge } from "./badge.js";
import { localiseDates } from "./dates.js";
import { one, onNewPage } from "./dom.js";
import { hasOffer, isPlayer } from "./facts.js";
import { startRefreshing } from "./refresh.js";
import { clearToast } from "./toast.js";
import { startWakeLock } from "./wake.js";

document.documentElement.classList.toggle("insecure", !isSecureContext);

const page = one(document, "#page", HTMLElement);

const doubleTapTime = 450;
function ignoreTaps() {
  page.classList.add("tapped");
  setTimeout(() => page.classList.remove("tapped"), doubleTapTime);
}

page.addEventListener("htmx:beforeSend", (event) => {
  if (!(event instanceof CustomEvent) || event.detail.target !== page) return;
  // Stepping moves no button, and is meant to be quick. Nobody has tapped to ask for a reason.
  if (!event.detail.elt.matches("#stepper, #explainer, [data-place]")) ignoreTaps();
});

onNewPage(() => {
  clearToast();
  if (hasOffer()) ignoreTaps(); // The offer may have appeared under a finger.
  // If the element that had the focus is gone, Tab continues from the top of the content.
  if (document.activeElement === document.body) page.focus({ preventScroll: true });
  followAddress();
});

function followAddress() {
  const address = page.querySelector("#address");
  if (address instanceof HTMLInputElement) showAddress(address.value);
}

page.querySelector("#editor")?.addEventListener("htmx:afterSettle", followAddress);

// The worker keeps a page for when the site cannot be reached. A private window may refuse it.
addEventListener("load", () => navigator.serviceWorker?.register("/sw.js").catch(() => {}));

document.addEventListener("htmx:afterSettle", localiseDates);
localiseDates();

// A message that has been sent is removed from its field. Anything typed since then stays.
page.addEventListener("htmx:afterRequest", (event) => {
  if (!(event instanceof CustomEvent) || !event.detail.successful || event.detail.xhr.status !== 200) return;
  const field = event.detail.elt.querySelector(":scope[data-clear] input");
  if (field instanceof HTMLInputElement)
    field.value = field.value.replace(event.detail.requestConfig.parameters.text, "");
});

startRefreshing();
if (isPlayer) {
  startWakeLock();
  startAlerts();
  startBadge();
}
