// Steps through a replay by link, key or swipe. The server draws each step.

import { showAddress } from "./address.js";
import { copyInstead } from "./copy.js";
import { all, announceNews, numbers, one, onNewPage } from "./dom.js";
import { linkOrigin } from "./facts.js";
import { glide } from "./glide.js";
import { onFailure } from "./requests.js";

const page = one(document, "#page", HTMLElement);
/** A finger that goes this far sideways, in pixels, has swiped. */
const swipe = 35;

/** A turn's reason is asked for once the reader has stayed on it for so many milliseconds. */
const lingering = 250;

/**
 * The moment that was asked for last. The page may still show an earlier one. Its place is the query that names a step
 * in a marked turn's lines, or is empty.
 */
let wanted = { ply: 0, place: "" };
/** @type {Element | undefined} */
let card;
let shown = wanted;

const replay = () => all(page, ".replay", HTMLElement).at(0);
const address = ({ ply, place } = wanted) => `${replay()?.dataset.path}${ply}${place && `?${place}`}`;

/**
 * @param {number} ply
 * @param {string} [place]
 */
function go(ply, place = "") {
  wanted = { ply: Math.min(Math.max(ply, 0), Number(replay()?.dataset.turns)), place };
  page.querySelector("#stepper")?.dispatchEvent(new Event("step"));
}

/** @param {Element} [turnCard] */
const isUnexplained = (turnCard) => turnCard?.hasAttribute("data-unexplained") ?? false;

/** Asks for the reason that the card lacks, unless a step is on its way. A later step interrupts the request. */
function askWhy() {
  if (wanted.ply !== shown.ply || page.querySelector("#stepper.htmx-request")) return;
  page.querySelector("#explainer")?.dispatchEvent(new Event("ask"));
}

/** Shows in the graph, the list and the buttons which moment the board has. */
function mark() {
  for (const link of page.querySelectorAll(".replay [aria-current]")) {
    link.ariaCurrent = String(Number(link.getAttribute("data-ply")) === shown.ply);
  }
  for (const link of all(page, ".replay [data-step]", HTMLElement)) {
    const end = Number(link.dataset.step) < 0 ? 0 : Number(replay()?.dataset.turns);
    link.ariaDisabled = String(shown.ply === end);
  }
  scrollToTurn();
}

function scrollToTurn() {
  for (const row of all(page, '.replay .turns [aria-current="true"]', HTMLElement)) {
    const list = one(page, ".replay .turns", HTMLElement);
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }
}

/** @param {string} link What the sheet for sharing is to offer. */
function offer(link) {
  copyInstead(page.querySelector("#sharing [data-copy]"), link);
  page.querySelector("#sharing [data-share]")?.setAttribute("data-share", link);
  page.querySelector("#sharing .copyable")?.replaceChildren(link);
}

function arrive() {
  const latest = all(page, "#turn-card", HTMLElement).at(0);
  if (!latest || latest === card) return;
  const moment = { ply: Number(latest.dataset.at), place: latest.dataset.shown ?? "" };
  if (card) showAddress(address(moment));
  else wanted = moment;
  if (card && (moment.ply === shown.ply + 1 || (moment.place && moment.place !== shown.place))) {
    for (const checker of all(page, ".checkers [data-from]", SVGElement))
      glide(checker, numbers(checker.dataset.from), 300);
  }
  if (moment.ply !== shown.ply || moment.place !== shown.place || isUnexplained(card)) announceNews(latest);
  if (isUnexplained(latest)) setTimeout(() => card === latest && askWhy(), lingering);
  offer(linkOrigin + address(moment));
  [card, shown] = [latest, moment];
  mark();
}

export function startReplay() {
  page.addEventListener("click", (event) => {
    const link =
      event.target instanceof Element && event.target.closest(".replay a:is([data-ply], [data-step], [data-place])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const sheet = link.closest(".sheet");
    if (sheet instanceof HTMLElement) {
      sheet.togglePopover(false);
      page.querySelector("#stage")?.scrollIntoView({ block: "nearest" });
    }
    const [step, place] = [link.getAttribute("data-step"), link.getAttribute("data-place")];
    if (place) go(shown.ply, place);
    else go(step ? wanted.ply + Number(step) : Number(link.getAttribute("data-ply")));
  });

  document.addEventListener("keydown", (event) => {
    const ply = { ArrowLeft: wanted.ply - 1, ArrowRight: wanted.ply + 1, Home: 0, End: Infinity }[event.key];
    if (ply === undefined || !replay() || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(ply);
  });

  /** @type {PointerEvent | undefined} */
  let press;
  page.addEventListener("pointerdown", (event) => {
    press = event.target instanceof Element && event.target.closest(".replay .board") ? event : undefined;
  });
  page.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!press) return;
    const [across, down] = [clientX - press.clientX, clientY - press.clientY];
    if (Math.abs(across) > Math.max(swipe, Math.abs(down))) go(wanted.ply - Math.sign(across));
  });

  page.addEventListener("htmx:configRequest", (event) => {
    if (event instanceof CustomEvent && event.detail.elt.matches("#stepper, #explainer")) event.detail.path = address();
  });
  onFailure(() => {
    wanted = shown;
  });
  page.addEventListener("toggle", scrollToTurn, { capture: true });
  page.addEventListener("htmx:afterSettle", arrive);
  onNewPage(arrive);
  arrive();
}
