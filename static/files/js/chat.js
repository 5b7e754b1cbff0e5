// Raises a live game's chat over the foot of the screen. A touch anywhere else lowers it, and so
// does the reader's turn, since the chat lies over their clock.

import { onNewPage } from "./dom.js";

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

function makeWay() {
  const typing = document.activeElement?.id === "message";
  if (!typing && document.querySelector('.game[data-standing="turn"]')) classList.remove("chatting");
}

onNewPage(makeWay);
document.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target instanceof Element && target.id === "phrases") setTimeout(makeWay, glanceTime);
});
