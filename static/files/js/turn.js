// Applies a player's taps, drags and keys to their turn.

import { Checkers } from "./checkers.js";
import { announce, one } from "./dom.js";
import { BAR, Draft, fill, OFF } from "./draft.js";
import { movesFrom } from "./moves.js";
import { paint } from "./paint.js";
import { delivery } from "./requests.js";
import { knock } from "./sound.js";
import { readSteps } from "./steps.js";

/** @import { TurnData, Word } from "./draft.js" */
/** @import { Move } from "./moves.js" */

/** A tap this soon is the second of a double tap, or was meant for the board as it was. */
const reactionTime = 350;

/** For a trial turn, these replace the sentences about sending. @type {Partial<Record<Word, Word>>} */
const trialWords = {
  "move.complete": "plan.complete",
  "move.only_one": "plan.complete",
  "move.only_pass": "plan.complete",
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
  /** Which number the last two taps would have needed, had they been meant as a move. */
  suggestion = "";
  /** Where a single tap has just put a checker. A tap there only finishes the gesture. @type {number | undefined} */
  landing;
  /** When the turn came, or a single tap last moved a checker. */
  #changed = performance.now();
  /** Whether the latest step was made by a single tap. */
  #quick = false;

  /**
   * @param {HTMLElement} game
   * @param {Draft} [draft] A draft that was begun in the same position.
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

  /**
   * The moves of a checker that the board shows. Once a number is tapped, only that number's moves are shown.
   * A move by another number onto the mover's own point is left out, because a tap there lifts a checker.
   * @param {number} from
   */
  offered(from) {
    const moves = movesFrom(this.draft, from);
    for (const [to, move] of moves) {
      const guessed = move && move.draft !== this.draft;
      if (guessed && (this.draft.chosen || this.owns(to))) moves.delete(to);
    }
    return moves;
  }

  /** @param {number} place */
  movable(place) {
    return this.offered(place).size > 0;
  }

  /**
   * Lays out a turn that was made elsewhere, for the player to confirm.
   * @param {number} own
   * @param {string[]} steps Each as "13/8", in either order.
   */
  lay(own, steps) {
    this.choose(own);
    for (const first of this.draft.pair.start.next ?? []) {
      for (const way of first.next?.map((second) => [first, second]) ?? [[first]]) {
        const spelt = way.map(({ from, to }) => `${from}/${to}`);
        if (String(spelt.sort()) === String(steps.toSorted())) this.draft.steps = way;
      }
    }
    this.hold();
  }

  /**
   * Chooses the mover's number. A different number starts the turn again.
   * @param {number} own
   */
  choose(own) {
    if (own === this.data.other) return this.#refuse(this.say("illegal.same_number"));
    if (this.#givenUp(own)) return this.#refuse(this.say("illegal.given_up"));
    if (!this.sent && own !== this.draft.own) this.draft = new Draft(this.data, own);
    this.draft.chosen = true;
    this.draft.former = undefined;
    this.landing = undefined;
    this.hold();
  }

  /** @param {number} number Whether it is one that the mover has given up, and the opponent does not hold. */
  #givenUp(number) {
    return number >= 1 && number <= 6 && number !== this.data.other && !(number in this.data.pairs);
  }

  /**
   * Lifts the checker on a place, or puts the lifted one back if there is none there that can move.
   * A checker on the bar that can enter is always the one that is lifted.
   * @param {number} [place]
   */
  hold(place) {
    this.checkers.lay(this.draft.steps);
    this.held = [BAR, place].find((from) => from !== undefined && this.movable(from));
    this.refusal = "";
    this.suggestion = "";
    paint(this);
  }

  /**
   * Takes back the last step, and any change of number that it caused. If a single tap made the step, its checker
   * stays lifted, so that it can go elsewhere.
   */
  undo() {
    if (this.sent) return this.hold();
    this.landing = undefined;
    const step = this.draft.steps.pop();
    const { former, committed } = this.draft;
    const restored = former && !committed && this.draft.under(former.own);
    if (restored) this.draft = Object.assign(restored, { chosen: former.chosen });
    this.hold(this.#quick ? step?.from : undefined);
    this.#quick = false;
  }

  /**
   * The move that a single tap makes, if the checker has only one.
   * @param {number} from
   */
  #onlyMove(from) {
    const { latest } = this.draft;
    const hasty =
      performance.now() - this.#changed < reactionTime && (from === latest.from || this.draft.steps.length === 0);
    // A player who taps where a checker has landed may only be finishing the gesture.
    if (hasty || from === latest.to) return;
    const [move, ...others] = (this.draft.chosen ? this.offered(from) : movesFrom(this.draft, from)).values();
    if (others.length === 0 && move?.draft === this.draft) return move;
  }

  /**
   * Handles a tap by finger or mouse, which may make a whole move.
   * @param {number} place
   */
  touch(place) {
    const { held } = this;
    const lifting = held === undefined || (held === place ? held === BAR : !this.offered(held).has(place));
    const move = lifting && !this.sent && this.#onlyMove(place);
    if (!move) return this.tap(place);
    this.#changed = performance.now();
    this.#play(move, true);
    this.#quick = true;
    this.landing = move.draft.latest.to;
    paint(this);
  }

  /**
   * Lifts a checker, or lands the one that is lifted.
   * @param {number} place
   */
  tap(place) {
    if (this.sent) return;
    const { held, draft, landing } = this;
    this.landing = undefined;
    if (place === landing) this.hold();
    else if (held !== undefined && (this.offered(held).has(place) || !this.owns(place))) this.move(held, place);
    else if (this.owns(place)) this.#lift(place);
    else if (draft.complete) this.#refuse(draft.refusal(BAR, place));
    else if (this.checkers.stacks[place].length > 0 && place !== OFF) this.#refuse(this.say("move.not_yours"));
  }

  /**
   * Lifts a checker instead of any that is lifted. If it is the lifted one, puts it back.
   * @param {number} place
   */
  #lift(place) {
    const { held, draft } = this;
    const guess = held !== undefined && movesFrom(draft, held).get(place);
    const suggestion = guess ? this.say("move.needs_number", draft.spell([held, place]), guess.draft.own) : "";
    if (!this.movable(place)) {
      const against = held === undefined ? undefined : draft.refusal(held, place);
      return this.#refuse(against ?? [draft.refusal(place), suggestion].join(" ").trim());
    }
    this.hold(place === held ? undefined : place);
    this.suggestion = suggestion;
    paint(this);
  }

  /**
   * Moves a checker by one number or both, or back again, or says why it cannot go there.
   * @param {number} from
   * @param {number} to
   */
  move(from, to) {
    const { draft } = this;
    const move = movesFrom(draft, from).get(to);
    const why = to === OFF ? "move.short" : this.#givenUp(from - to) ? "illegal.given_up" : "move.distance";
    const tooFar = this.say(why, draft.spell([from, to]));
    if (move) this.#play(move, this.offered(from).has(to));
    else if (move === null) this.#refuse(this.say("move.two_routes"));
    else if (draft.latest.to === from && draft.latest.from === to) this.undo();
    else this.#refuse(draft.refusal(from, to) ?? (this.movable(from) ? tooFar : draft.refusal(from)));
  }

  /**
   * @param {Move} move
   * @param {boolean} shown Whether the board had marked it. If not, the turn waits for Confirm.
   */
  #play({ draft, route }, shown) {
    // A finger that misses by one point makes a single step by another number.
    const doubtful = draft !== this.draft && route.length === 1;
    if (draft !== this.draft) draft.former = this.draft;
    this.draft = draft;
    this.#quick = false;
    this.landing = undefined;
    draft.steps.push(...route);
    knock(route.some((step) => step.hit));
    const told = route.map(({ from, to, hit }) =>
      this.say(hit ? "board.step_hit" : "board.step", this.name(from), this.name(to)),
    );
    announce(told.join("; "));
    this.hold();
    if (this.data.swift && shown && !doubtful && draft.complete && (draft.committed || draft.chosen))
      this.confirm.click();
  }

  /** @param {string} [why] */
  #refuse(why = "") {
    this.refusal = why;
    paint(this);
  }
}
