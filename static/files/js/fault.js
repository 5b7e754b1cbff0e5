// Selects the faulty line of a pasted record that was refused, and scrolls to it.

const box = document.querySelector("textarea[data-fault]");

if (box instanceof HTMLTextAreaElement && Number(box.dataset.fault) > 0 && box.value !== "") {
  const whole = box.value;
  const lines = whole.split("\n").slice(0, Number(box.dataset.fault));
  // Cutting the text after the line puts it at the bottom, which gives its position however earlier lines wrap.
  box.value = lines.join("\n");
  const [end, bottom] = [box.value.length, box.scrollHeight];
  box.value = whole;
  box.focus();
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  box.scrollTop = bottom > box.clientHeight ? bottom - box.clientHeight * 0.7 : 0;
}
