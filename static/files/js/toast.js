// The line over the page that says how a request went. The server can fill it too.

import { one } from "./dom.js";

/** @typedef {"offline" | "lost" | "busy" | "sent"} Saying The sentences are in views/layout.templ. */

const line = one(document, "#toast", HTMLElement);
const goodNewsTime = 5000;

/** @param {Saying} saying */
export function toast(saying) {
  line.textContent = line.dataset[saying] ?? "";
  line.classList.toggle("good", saying === "sent");
  if (saying === "busy" || saying === "sent") setTimeout(clearToast, goodNewsTime, saying);
}

/** @param {Saying} [saying] If this is given, the line is cleared only if it says this. */
export function clearToast(saying) {
  if (saying && line.textContent !== line.dataset[saying]) return;
  line.textContent = "";
  line.classList.remove("good");
}

line.addEventListener("click", () => clearToast());
