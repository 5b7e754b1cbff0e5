// Makes the page show a turn as it stands: the board, its marks and the controls.

import { all, draw, one } from "./dom.js";
import { BAR, OFF } from "./draft.js";
import { delivery } from "./requests.js";

/** @import { Role } from "./draft.js" */
/** @import { Move } from "./moves.js" */
/** @import { Turn } from "./turn.js" */

/** @param {Turn} turn */
export function paint(turn) {
  const { game, board, draft } = turn;
  turn.checkers.lay(draft.steps);
  board.classList.toggle("begun", draft.steps.length > 0 || (turn.held !== undefined && turn.held !== BAR));
  // A hint is for one number, so its arrows and its words go when another is chosen.
  const hinted = game.querySelector("#hinted")?.getAttribute("data-number");
  board.classList.toggle("astray", Boolean(hinted) && Number(hinted) !== draft.own);
  game.classList.toggle("sending", turn.sent);
  paintPair(turn);
  paintPlaces(turn);
  paintExposure(turn);

  const prompt = one(game, "#prompt", HTMLElement);
  prompt.classList.toggle("refused", turn.refusal !== "" || ["unsent", "crowded"].includes(delivery()));
  const changed = draft.former && !turn.sent ? `${turn.say("move.inferred", draft.own)} ` : "";
  write(prompt, turn.refusal || turn.suggestion || changed + advice(turn));
  one(game, "#undo", HTMLButtonElement).disabled = draft.steps.length === 0 || turn.sent;
  turn.confirm.disabled = !draft.ready || delivery() === "sending";
  turn.confirm.value = String(draft);
}

/**
 * Leaves unchanged text alone, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Turn} turn */
function advice(turn) {
  const { complete, steps } = turn.draft;
  const sent = delivery();
  if (sent !== "idle") return turn.say(`move.${sent}`);
  if (turn.held !== undefined && (turn.held !== BAR || (!complete && steps.length > 0))) return turn.say("move.land");
  if (!complete) return steps.length > 0 ? turn.say("move.second") : turn.opening;
  if (steps.length > 0)
    return turn.say(steps.length === 1 && turn.draft.latest.refused ? "move.only_one" : "move.complete");
  if (turn.draft.forced) return turn.say("move.only_pass");
  return turn.say(Object.values(turn.data.pairs).some((pair) => pair.start.next) ? "move.blocked" : "move.shut_out");
}

/** @param {Turn} turn */
function paintPair({ game, board, draft, data }) {
  one(board, ".pair-name", SVGElement).textContent = draft.pair.name;
  for (const token of all(board, ".token", SVGElement)) {
    const number = token.classList.contains(data.colour) ? draft.own : data.other;
    one(token, "text", SVGElement).textContent = String(number);
    token.classList.toggle(
      "spent",
      draft.steps.some((step) => step.by === number),
    );
  }
  for (const [own, pair] of Object.entries(data.pairs)) {
    const choice = one(game, `#number-${own}`, HTMLInputElement);
    choice.checked = Number(own) === draft.own;
    choice.parentElement?.classList.toggle("stuck", !pair.start.next);
  }
}

/** @param {Turn} turn */
function paintPlaces(turn) {
  const { board, draft, held, checkers } = turn;
  const marks = one(board, ".marks", SVGElement);
  const moves = held === undefined ? undefined : turn.offered(held);
  marks.replaceChildren();
  for (const [place, zone] of checkers.zones.entries()) {
    const move = moves?.get(place);
    const role = place === held ? "selected" : move ? "target" : turn.movable(place) ? "movable" : "";
    const guessed = move ? move.draft !== draft : role === "movable" && draft.routes(place).size === 0;
    const kind = guessed ? `${role} guessed` : role;
    if (move) markTarget(turn, marks, move);
    else if (role === "selected" || (role && held === undefined)) draw(marks, kind, checkers.slot(place));
    zone.setAttribute("class", kind);
    zone.classList.toggle("landing", place === turn.landing);
    zone.setAttribute("role", "button");
    zone.setAttribute("aria-label", label(turn, place, role));
    zone.tabIndex = role ? 0 : -1;
  }
}

/**
 * Shows where a checker would land, and with which numbers.
 * @param {Turn} turn
 * @param {Element} marks
 * @param {Move} move
 */
function markTarget(turn, marks, { draft, route }) {
  const { checkers } = turn;
  const guessed = draft === turn.draft ? "" : " guessed";
  const { to, hit } = route[route.length - 1];
  const spot = checkers.slot(to, Math.max(checkers.stacks[to].length + 1, to === OFF ? 2 : 1));
  // A blot that would be hit, and the count on a full stack, stay in sight.
  const full = String(spot) === String(checkers.slot(to));
  if (hit || full) draw(marks, `onto${guessed}`, checkers.slot(to));
  if (full) return;
  draw(marks, `target${guessed}`, spot);
  draw(marks, (route.length > 1 ? "sum" : "") + guessed, spot, route.map((step) => step.by).join("+"));
}

/**
 * @param {Turn} turn
 * @param {number} place
 * @param {Role | ""} role
 */
function label(turn, place, role) {
  const stack = turn.checkers.stacks[place];
  return [
    place === OFF || place === BAR ? turn.name(place) : turn.say("place.point", place),
    stack.length > 0 && turn.say(turn.checkers.mine(stack[0]) ? "place.yours" : "place.theirs", stack.length),
    role && turn.say(`place.${role}`),
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {Turn} turn */
function paintExposure(turn) {
  const { game, board, draft, checkers } = turn;
  const wanted = one(game, "#risk", HTMLElement).ariaPressed === "true";
  const { exposed: blots = [], byOwn = [] } = draft.latest;
  for (const place of wanted ? blots : []) {
    const marks = one(board, ".marks", SVGElement);
    draw(marks, byOwn.includes(place) ? "exposed by-own" : "exposed", checkers.slot(place));
    draw(marks, "warn", checkers.slot(place), byOwn.includes(place) ? draft.own : "!");
  }
  const told = turn.say(blots.length > 0 ? "move.exposed" : "move.safe", draft.own, blots.join(", "));
  const blame = byOwn.length > 0 ? ` ${turn.say("move.by_own", draft.own, byOwn.join(", "))}` : "";
  write(one(game, "#exposure", HTMLElement), wanted ? told + blame : "");
}
