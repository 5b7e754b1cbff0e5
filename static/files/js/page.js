// Small comforts for every page. Each page also works without them.

import { localiseDates } from "./dates.js";
import { one, onNewPage } from "./dom.js";

const page = one(document, "#page", HTMLElement);
const toast = one(document, "#toast", HTMLElement);

// Only what the reader asked for is worth a toast. A proxy answers for a site
// that is restarting, and htmx calls that a response error.
for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  page.addEventListener(failure, () => {
    toast.textContent = toast.dataset.offline ?? "";
  });
}

// The site's own 503 has its reason, where a proxy's has none that is worth showing.
page.addEventListener("htmx:beforeSwap", (event) => {
  if (!(event instanceof CustomEvent) || !event.detail.xhr.getResponseHeader("Vary")?.includes("HX-Request")) return;
  if (event.detail.xhr.status === 503) Object.assign(event.detail, { shouldSwap: true, isError: false });
});

document.addEventListener("htmx:afterRequest", (event) => {
  if (event instanceof CustomEvent && event.detail.successful && toast.textContent === toast.dataset.offline) {
    toast.textContent = "";
  }
});

const doubleTapTime = 450;
function ignoreTaps() {
  page.classList.add("tapped");
  setTimeout(() => page.classList.remove("tapped"), doubleTapTime);
}

page.addEventListener("htmx:beforeSend", (event) => {
  toast.textContent = "";
  if (event instanceof CustomEvent && event.detail.target === page && event.detail.elt.id !== "stepper") ignoreTaps();
});

onNewPage(() => {
  toast.textContent = "";
  if (page.querySelector(".offer")) ignoreTaps(); // it may have come in under a finger
  // The keyboard goes on from here, if what had the focus is gone.
  if (document.activeElement === document.body) page.focus({ preventScroll: true });
  const address = page.querySelector("#address");
  if (address instanceof HTMLInputElement) {
    history.replaceState(null, "", address.value);
    document.querySelector("footer [name=next]")?.setAttribute("value", address.value);
  }
});
toast.addEventListener("click", () => {
  toast.textContent = "";
});

document.addEventListener("htmx:afterSettle", localiseDates);
localiseDates();

// A message that has been sent leaves its field, unless more has been typed since.
page.addEventListener("htmx:afterRequest", (event) => {
  if (!(event instanceof CustomEvent) || event.detail.xhr.status !== 200) return;
  const field = event.detail.elt.querySelector(":scope[data-clear] input");
  if (field instanceof HTMLInputElement)
    field.value = field.value.replace(event.detail.requestConfig.parameters.text, "");
});

// A double click must not send a form twice.
const doubleClickTime = 1500;
let lastSubmit = { form: /** @type {EventTarget | null} */ (null), at: 0 };
document.addEventListener("submit", (event) => {
  if (event.target === lastSubmit.form && event.timeStamp - lastSubmit.at < doubleClickTime) {
    event.preventDefault();
  }
  lastSubmit = { form: event.target, at: event.timeStamp };
});

document.documentElement.classList.toggle("can-copy", "clipboard" in navigator);
document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.copy) return;
  await navigator.clipboard.writeText(target.dataset.copy);
  target.textContent = target.dataset.copied ?? "";
});
