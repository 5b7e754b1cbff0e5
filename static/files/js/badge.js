// Shows the count of games that wait in the tab's title and icon, and on the installed app.

import { one } from "./dom.js";

const icon = one(document, "link[rel=icon]", HTMLLinkElement);
const restingIcon = icon.getAttribute("href") ?? "";

function showWaiting() {
  const waiting = Number(document.querySelector("#tab-play .count")?.textContent ?? 0);
  const title = (waiting > 0 ? `(${waiting}) ` : "") + document.title.replace(/^\(\d+\) /, "");
  const address = waiting > 0 ? (icon.dataset.due ?? "") : restingIcon;
  if (document.title !== title) document.title = title;
  if (icon.getAttribute("href") !== address) icon.setAttribute("href", address);
  navigator.setAppBadge?.(waiting).catch(() => {}); // refused where the site is not installed
}

export function startBadge() {
  document.addEventListener("htmx:afterSettle", showWaiting);
  showWaiting();
}
