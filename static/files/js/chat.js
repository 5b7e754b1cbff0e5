// Opens a live game's chat over the foot of the screen. A touch anywhere else closes it. It also closes when the
// reader's turn comes, because it covers their clock.

import { onNewPage } from "./dom.js";
import { readersTurn } from "./facts.js";

/** Long enough to see that a phrase has been sent. */
const glanceTime = 800;

const { classList } = document.body;

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || !document.querySelector("#open-chat")) return;
  if (event.target.closest("#close-chat")) classList.remove("chatting");
  if (!event.target.closest('a[href="#chat"]')) return;
  event.preventDefault();
  classList.add("chatting");
  document.getElementById("close-chat")?.focus({ preventScroll: true });
});

document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Element && !target.closest("#chat")) classList.remove("chatting");
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && classList.remove("chatting"));

function closeOnOwnTurn() {
  const typing = document.activeElement?.id === "message";
  if (!typing && readersTurn()) classList.remove("chatting");
}

onNewPage(closeOnOwnTurn);
document.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target instanceof Element && target.id === "phrases") setTimeout(closeOnOwnTurn, glanceTime);
});
