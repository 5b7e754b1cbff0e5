// The checkers on the screen. They are always laid out afresh from the server's
// board and a list of steps, so undoing a step cannot lose or double one.

import { all, draw, one } from "./dom.js";
import { BAR, OFF } from "./draft.js";
import { glide, spotOf } from "./glide.js";
import { addZones, placesFor, THEIR_BAR } from "./places.js";

/** @import { Spot } from "./dom.js" */
/** @import { Step } from "./draft.js" */

export class Checkers {
  /** The stack on each place, numbered for the mover. @type {SVGElement[][]} */
  stacks = [];
  /** The stacks as the server has them. @type {SVGElement[][]} */
  #start = Array.from({ length: THEIR_BAR + 1 }, () => []);

  /**
   * @param {HTMLElement} board
   * @param {string} colour The mover's colour.
   */
  constructor(board, colour) {
    this.board = board;
    /** @type {string} */
    this.colour = colour;
    this.places = placesFor(colour, board.classList.contains("home-left"));
    /** The areas that can be tapped, by place. */
    this.zones = addZones(one(board, ".play", SVGElement), this.places);
    for (const checker of all(board, ".checkers use", SVGElement)) {
      const on = Number(checker.dataset.on);
      if (this.mine(checker)) this.#start[on].push(checker);
      else if (on !== OFF) this.#start[on === BAR ? THEIR_BAR : BAR - on].push(checker);
    }
  }

  /** @param {SVGElement | undefined} checker */
  mine(checker) {
    return checker?.classList.contains(this.colour) ?? false;
  }

  /**
   * Where the nth checker on a place lies, from 1; by default the top one.
   * @param {number} place
   * @param {number} nth
   * @returns {Spot}
   */
  slot(place, nth = this.stacks[place].length) {
    const { first, step, room } = this.places[place];
    const below = Math.min(nth, room) - 1;
    return [first[0] + below * step[0], first[1] + below * step[1]];
  }

  /** @param {Step[]} steps */
  lay(steps) {
    this.stacks = this.#start.map((stack) => [...stack]);
    for (const { from, to, hit } of steps) {
      if (hit) this.stacks[THEIR_BAR].push(...this.stacks[to].splice(-1));
      this.stacks[to].push(...this.stacks[from].splice(-1));
    }
    const counts = one(this.board, ".counts", SVGElement);
    counts.replaceChildren();
    const pips = { light: 0, dark: 0 };
    this.stacks.forEach((stack, place) => {
      const colour = stack[0]?.classList.contains("light") ? "light" : "dark";
      pips[colour] += stack.length * (colour === this.colour ? place : place === THEIR_BAR ? BAR : BAR - place);
      if (stack.length > this.places[place].room) draw(counts, colour, this.slot(place), stack.length);
      stack.forEach((checker, i) => {
        this.#put(checker, place, this.slot(place, i + 1));
      });
    });
    for (const [colour, count] of Object.entries(pips)) {
      one(this.board, `.player.${colour} .pips b`, HTMLElement).textContent = String(count);
    }
  }

  /**
   * @param {SVGElement} checker
   * @param {number} place
   * @param {Spot} spot
   */
  #put(checker, place, spot) {
    const was = spotOf(checker);
    checker.classList.remove("carried");
    if (String(was) === String(spot)) return;
    checker.setAttribute("href", place === OFF ? "#edge" : "#checker");
    checker.setAttribute("transform", `translate(${spot})`);
    glide(checker, was, 200);
  }

  /**
   * Holds a place's top checker under the pointer, until the next lay.
   * @param {number} place
   * @param {Spot} spot
   */
  carry(place, [x, y]) {
    const checker = this.stacks[place][this.stacks[place].length - 1];
    if (!checker.classList.contains("carried")) checker.parentNode?.append(checker);
    checker.classList.add("carried");
    checker.setAttribute("transform", `translate(${Math.round(x)},${Math.round(y)}) scale(1.3)`);
  }
}
