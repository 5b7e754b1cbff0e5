// What each thing that a player does means for their turn.

import { Checkers } from "./checkers.js";
import { announce, one } from "./dom.js";
import { BAR, Draft, OFF, spell } from "./draft.js";
import { paint } from "./paint.js";
import { knock } from "./sound.js";

/** @import { Step, TurnData } from "./draft.js" */

export class Turn {
  /** The place whose checker is lifted. @type {number | undefined} */
  held;
  /** Why the last thing that was tried did not happen. */
  refusal = "";

  /** @param {HTMLElement} game */
  constructor(game) {
    this.game = game;
    /** @type {TurnData} */
    this.data = JSON.parse(one(game, "#turn-data", HTMLScriptElement).text);
    this.board = one(game, ".board", HTMLElement);
    this.confirm = one(game, "#confirm", HTMLButtonElement);
    this.opening = one(game, "#prompt", HTMLElement).textContent ?? "";
    this.checkers = new Checkers(this.board, this.data.colour);
    this.draft = new Draft(this.data, this.data.own);
    this.hold();
  }

  /** Whether the turn is on its way to the server, and must stay as it is. */
  get sent() {
    return this.confirm.form?.classList.contains("htmx-request") ?? false;
  }

  /**
   * One of the server's sentences, with its blanks filled in.
   * @param {string} sentence
   * @param {...(string | number)} values
   */
  say(sentence, ...values) {
    return (this.data.words[sentence] ?? sentence).replace(/\{(\d)\}/g, (_, i) => String(values[i]));
  }

  /** @param {number} place */
  name(place) {
    return place === OFF ? this.say("board.tray") : place === BAR ? this.say("board.bar") : String(place);
  }

  /** @param {number} own Another number starts the turn again. */
  choose(own) {
    if (!(own in this.data.pairs) || own === this.draft.own) return;
    if (!this.sent) this.draft = new Draft(this.data, own);
    this.hold();
  }

  /** @param {number} [place] With none, the checker is put back, unless it is on the bar. */
  hold(place) {
    this.held = this.draft.sources.has(BAR) ? BAR : place;
    this.refusal = "";
    paint(this);
  }

  undo() {
    if (!this.sent) this.draft.steps.pop();
    this.hold();
  }

  /** @param {number} place */
  tap(place) {
    const { held, draft } = this;
    const mine = place !== OFF && this.checkers.mine(this.checkers.stacks[place][0]);
    if (held !== undefined && draft.routes(held).has(place)) this.move(held, place);
    else if (draft.sources.has(place)) this.hold(place === held ? undefined : place);
    else if (held !== undefined && (!mine || draft.refusal(held, place))) this.move(held, place);
    else if (mine) this.#refuse(draft.refusal(place));
    else if (this.checkers.stacks[place].length > 0 && place !== OFF) this.#refuse(this.say("move.not_yours"));
  }

  /**
   * Moves a checker by one number or both, or says why it cannot go there.
   * @param {number} from
   * @param {number} to
   */
  move(from, to) {
    const route = this.draft.routes(from).get(to);
    if (route) this.#play(route);
    else if (route === null) this.#refuse(this.say("move.two_routes"));
    else this.#refuse(this.draft.refusal(from, to) ?? this.say("move.distance", `${spell(from)}/${spell(to)}`));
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

  /** @param {string | {move: string, reason: string} | undefined} why */
  #refuse(why = "") {
    this.refusal = typeof why === "string" ? why : this.say(why.reason, "", why.move);
    paint(this);
  }
}
