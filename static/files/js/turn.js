// What each thing that a player does means for their turn.

import { Checkers } from "./checkers.js";
import { announce, one } from "./dom.js";
import { BAR, Draft, fill, OFF } from "./draft.js";
import { paint } from "./paint.js";
import { delivery } from "./requests.js";
import { knock } from "./sound.js";
import { readSteps } from "./steps.js";

/** @import { Step, TurnData, Word } from "./draft.js" */

/** These stand in for the words that speak of sending a turn. @type {Partial<Record<Word, Word>>} */
const trialWords = {
  "move.complete": "plan.complete",
  "move.only_one": "plan.complete",
  "move.sending": "plan.complete",
  "move.blocked": "plan.blocked",
  "move.shut_out": "plan.blocked",
};

/**
 * @param {HTMLElement} game
 * @returns {TurnData}
 */
function readData(game) {
  const data = JSON.parse(one(game, "#turn-data", HTMLScriptElement).text);
  for (const pair of Object.values(data.pairs)) pair.start = readSteps(pair.steps);
  return { ...data, ...JSON.parse(one(document, "#turn-words", HTMLScriptElement).text) };
}

export class Turn {
  /** The place whose checker is lifted. @type {number | undefined} */
  held;
  /** Why the last thing that was tried did not happen. */
  refusal = "";

  /**
   * @param {HTMLElement} game
   * @param {Draft} [draft] One that was begun in the same position.
   */
  constructor(game, draft) {
    this.game = game;
    /** @type {TurnData} */
    this.data = readData(game);
    this.board = one(game, ".board", HTMLElement);
    this.confirm = one(game, "#confirm", HTMLButtonElement);
    this.opening = one(game, "#prompt", HTMLElement).textContent ?? "";
    this.checkers = new Checkers(this.board, this.data.colour);
    this.draft = draft ?? new Draft(this.data, this.data.own);
    this.hold();
  }

  /** Whether the turn is on its way to the server, and must stay as it is. */
  get sent() {
    return delivery() !== "idle";
  }

  /**
   * @param {Word} word
   * @param {...(string | number)} values
   */
  say(word, ...values) {
    return fill(this.data.sentences[(this.data.trial && trialWords[word]) || word], values);
  }

  /** @param {number} place Whether one of the mover's checkers is in play there. */
  owns(place) {
    return place !== OFF && this.checkers.mine(this.checkers.stacks[place][0]);
  }

  /** @param {number} place */
  name(place) {
    return place === OFF ? this.say("board.tray") : place === BAR ? this.say("board.bar") : String(place);
  }

  /** @param {number} own Another number starts the turn again. */
  choose(own) {
    if (own === this.data.other) return this.#refuse(this.say("illegal.same_number"));
    if (!this.sent && own !== this.draft.own) this.draft = new Draft(this.data, own);
    this.draft.chosen = true;
    this.hold();
  }

  /** @param {number} [place] With none that can move, the checker is put back, unless it is on the bar. */
  hold(place) {
    this.held = [BAR, place].find((from) => from !== undefined && this.draft.sources.has(from));
    this.refusal = "";
    paint(this);
  }

  undo() {
    if (!this.sent) this.draft.steps.pop();
    this.hold();
  }

  /** @param {number} place */
  tap(place) {
    if (this.sent) return;
    const { held, draft } = this;
    const mine = this.owns(place);
    if (held !== undefined && draft.routes(held).has(place)) this.move(held, place);
    else if (draft.sources.has(place)) this.hold(place === held ? undefined : place);
    else if (held !== undefined && (!mine || draft.refusal(held, place))) this.move(held, place);
    else if (mine) this.#refuse(draft.refusal(place));
    else if (draft.complete) this.#refuse(draft.refusal(BAR, place));
    else if (this.checkers.stacks[place].length > 0 && place !== OFF) this.#refuse(this.say("move.not_yours"));
  }

  /**
   * Moves a checker by one number or both, or back again, or says why it cannot go there.
   * @param {number} from
   * @param {number} to
   */
  move(from, to) {
    const { draft } = this;
    const route = draft.routes(from).get(to);
    const tooFar = this.say(to === OFF ? "move.short" : "move.distance", draft.spell([from, to]));
    if (route) this.#play(route);
    else if (route === null) this.#refuse(this.say("move.two_routes"));
    else if (draft.latest.to === from && draft.latest.from === to) this.undo();
    else this.#refuse(draft.refusal(from, to) ?? (draft.sources.has(from) ? tooFar : draft.refusal(from)));
  }

  /** @param {Step[]} route */
  #play(route) {
    this.draft.steps.push(...route);
    knock(route.some((step) => step.hit));
    const told = route.map(({ from, to, hit }) =>
      this.say(hit ? "board.step_hit" : "board.step", this.name(from), this.name(to)),
    );
    announce(told.join("; "));
    this.hold();
  }

  /** @param {string} [why] */
  #refuse(why = "") {
    this.refusal = why;
    paint(this);
  }
}
