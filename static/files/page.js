// Small comforts for every page. Each page also works without them.

const toast = /** @type {HTMLElement} */ (document.getElementById("toast"));

document.addEventListener("htmx:sendError", (event) => {
  const background = event.target instanceof Element && event.target.hasAttribute("hx-trigger");
  if (!background) toast.textContent = toast.dataset.offline ?? "";
});
document.addEventListener("htmx:afterSwap", (event) => {
  if (event.target instanceof Element && event.target.id === "page") toast.textContent = "";
});
toast.addEventListener("click", () => {
  toast.textContent = "";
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
