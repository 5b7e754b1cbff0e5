// Opens the sheets that something lies in.

/** @param {Element | null | undefined} element It is left alone if it is not hidden, as beside a desktop's board. */
export function openSheetsAround(element) {
  const sheet = element?.closest(".sheet");
  if (!(sheet instanceof HTMLElement) || sheet.getClientRects().length > 0) return;
  openSheetsAround(sheet.parentElement);
  sheet.showPopover();
}
