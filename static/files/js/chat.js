// Looks after the sheets of a game's screen: the mark for new messages, and closing what would hide news.

import "./sheets.js"; // It reopens the sheets after an update, so it must come before they are closed here.
import { all, onNewPage } from "./dom.js";
import { readersTurn, seatedLive, showsResult } from "./facts.js";
import { openSheetsAround } from "./open_sheet.js";

/** Long enough to see that a phrase has been sent. */
const glanceTime = 800;
const storageKey = "last message seen";

/** Takes the mark off the chat's button once its latest message has been in sight. */
function markNews() {
  const mark = document.querySelector("#chat-news[data-message]");
  if (!(mark instanceof HTMLElement)) return;
  const latest = mark.dataset.message ?? "";
  if (document.querySelector("#chat")?.getClientRects().length) sessionStorage.setItem(storageKey, latest);
  mark.hidden = sessionStorage.getItem(storageKey) === latest;
}

function closeSheets() {
  if (document.activeElement?.matches("input[type=text], textarea")) return;
  for (const sheet of all(document, "#page .sheet:popover-open", HTMLElement).reverse()) sheet.hidePopover();
}

/** A sheet would cover the reader's running clock. */
function closeOnOwnLiveTurn() {
  if (seatedLive() && readersTurn()) closeSheets();
}

let [hadTurn, hadResult] = [readersTurn(), showsResult()];

onNewPage(() => {
  if (!hadTurn) closeOnOwnLiveTurn();
  if (!hadResult && showsResult()) closeSheets();
  [hadTurn, hadResult] = [readersTurn(), showsResult()];
});

document.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target instanceof Element && target.id === "phrases") setTimeout(closeOnOwnLiveTurn, glanceTime);
});
document.addEventListener("htmx:afterSettle", markNews);
document.addEventListener("toggle", markNews, { capture: true });

openSheetsAround(document.getElementById(location.hash.slice(1)));
markNews();
