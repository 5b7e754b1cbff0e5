// Makes a second tap on a form's button harmless, however slow the first reply is.

const doubleClickTime = 1500;

const randomToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The site acts only once on a form with this token. Going Back to the page makes a new token. */
let once = randomToken();
addEventListener("pageshow", (event) => {
  if (event.persisted) once = randomToken();
});

let lastSubmit = { form: /** @type {EventTarget | null} */ (null), at: 0 };

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form === lastSubmit.form && event.timeStamp - lastSubmit.at < doubleClickTime) event.preventDefault();
  lastSubmit = { form, at: event.timeStamp };
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post") return;
  form.querySelector("[name=once]")?.remove();
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "once", value: once }));
});

// A form that is answered with a file leaves its page standing, so its password must not stay in it.
document.addEventListener("submit", ({ target: form }) => {
  if (!(form instanceof HTMLFormElement) || !("download" in form.dataset)) return;
  setTimeout(() => {
    form.reset();
    const sheet = form.closest(".sheet:popover-open");
    if (sheet instanceof HTMLElement) sheet.hidePopover();
  });
});
