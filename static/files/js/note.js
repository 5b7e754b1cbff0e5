// Saves a game's private note as it is typed. It uses fetch, because a request by htmx ends with the page.

import { one } from "./dom.js";
import { openSheetsAround } from "./open_sheet.js";
import { forget, keep, kept } from "./outbox.js";

const typingPause = 1000;
const retryDelay = 5000;
const timeout = 10_000;

/** @param {HTMLFormElement} form */
function keepSaved(form) {
  const text = one(form, "textarea", HTMLTextAreaElement);
  const said = one(form, "#note-said", HTMLElement);
  const pending = one(form, "#note-pending", HTMLElement);
  const path = form.getAttribute("action") ?? "";
  const seat = one(form, "[name=seat]", HTMLInputElement).value;
  const version = () => one(said, "input", HTMLInputElement);
  let changed = false;
  let saving = 0;
  let timer = 0;
  /** The last text that was sent and has had no verdict. It may have been stored. */
  let unanswered = "";

  const fields = () => new URLSearchParams({ text: text.value, version: version().value, unanswered, seat });

  /** @param {"saving" | "unsaved" | "done"} state */
  function show(state) {
    pending.textContent = pending.dataset[state] ?? "";
    said.hidden = state !== "done";
  }

  /** @param {number} delay */
  function saveIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => saving > 0 || save(), delay);
  }

  /** The site's verdict, as HTML, or nothing if none came. */
  async function send() {
    const body = fields();
    unanswered = text.value;
    const options = { method: "POST", body, headers: { "HX-Request": "true" }, keepalive: true };
    const response = await fetch(form.action, { ...options, signal: AbortSignal.timeout(timeout) });
    const verdict = response.headers.has("X-Tavla") && (response.ok || response.status === 422);
    return verdict && !response.headers.has("HX-Retarget") ? response.text() : undefined;
  }

  async function save() {
    if (!changed) return;
    changed = false;
    saving++;
    const verdict = await send().catch(() => undefined);
    saving--;
    if (verdict === undefined) {
      changed = true;
      show("unsaved");
      return saveIn(retryDelay);
    }
    if (saving === 0) unanswered = "";
    said.innerHTML = verdict;
    const other = said.querySelector("[data-kept]")?.getAttribute("data-kept");
    if (other) text.setRangeText(`${other}\n`, 0, 0, "preserve");
    if (changed || saving > 0 || said.querySelector(".problem")) keep(path, fields());
    else forget(path);
    if (changed) saveIn(typingPause);
    else show("done");
  }

  /** @param {number} delay */
  function change(delay) {
    changed = true;
    keep(path, fields());
    show("saving");
    saveIn(delay);
  }

  text.addEventListener("input", () => change(typingPause));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    change(0);
  });
  document.addEventListener("visibilitychange", save);
  addEventListener("pagehide", save);

  const left = kept(path);
  if (!left) return;
  text.value = left.get("text") ?? "";
  version().value = left.get("version") ?? "";
  unanswered = left.get("unanswered") ?? "";
  openSheetsAround(form);
  change(0);
}

const form = document.querySelector("#note-form");
if (form instanceof HTMLFormElement) keepSaved(form);
