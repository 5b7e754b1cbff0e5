// Raises a live game's chat over the foot of the screen. A touch anywhere else lowers it.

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
