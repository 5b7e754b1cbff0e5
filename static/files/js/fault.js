// Brings the line of a pasted record that was refused into sight, and selects it.

const box = document.querySelector("textarea[data-fault]");

if (box instanceof HTMLTextAreaElement && Number(box.dataset.fault) > 0 && box.value !== "") {
  const whole = box.value;
  const lines = whole.split("\n").slice(0, Number(box.dataset.fault));
  // With nothing after it, the line is at the bottom, however those before it are wrapped.
  box.value = lines.join("\n");
  const [end, bottom] = [box.value.length, box.scrollHeight];
  box.value = whole;
  box.focus();
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  box.scrollTop = bottom > box.clientHeight ? bottom - box.clientHeight * 0.7 : 0;
}
