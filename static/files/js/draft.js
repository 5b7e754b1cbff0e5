// The turn that is being made, as a path down the tree of steps that the server sent.
// Nothing here decides what is legal.

/**
 * @typedef {object} Step A step, and the turn so far that it leads to.
 * @property {number} from
 * @property {number} to
 * @property {number} by The number that it plays.
 * @property {boolean} [hit]
 * @property {Step[]} [next] Absent once the turn is complete.
 * @property {[from: number, to: number, reason: number][]} [refused] The moves that a rule forbids.
 * @property {number[]} [exposed] The blots that the opponent could hit.
 * @property {number[]} [byOwn] The exposed blots that only the mover's own number puts in reach.
 *
 * @typedef {"land" | "second" | "complete" | "only_one" | "blocked" | "shut_out" | "only_pass" | Delivery} Advice
 * @typedef {"sending" | "unsent" | "crowded"} Delivery
 * @typedef {"not_yours" | "distance" | "short" | "two_routes" | "exposed" | "by_own" | "safe" | "keys"} Remark
 * @typedef {"inferred" | "needs_number"} NumberRemark
 * @typedef {"movable" | "selected" | "target"} Role
 * @typedef {`move.${Advice | Remark | NumberRemark}` | `place.${Role | "point" | "yours" | "theirs"}`
 *   | `board.${"bar" | "tray" | "step" | "step_hit"}` | `illegal.${"same_number" | "given_up"}`
 *   | `plan.${"complete" | "blocked"}`} Word
 *   The keys of the sentences in views/play/words.go.
 *
 * @typedef {object} TurnData
 * @property {Record<string, {name: string, start: Step}>} pairs By each number that may be chosen.
 * @property {string[]} reasons
 * @property {"light" | "dark"} colour
 * @property {number} own
 * @property {number} other
 * @property {string} off
 * @property {Record<Word, string>} sentences
 * @property {boolean} trial Whether the turn is only being tried out, and will not be played.
 * @property {boolean} [swift] Whether the turn is sent as soon as it is complete, without Confirm.
 */

export const OFF = 0;
export const BAR = 25;

/**
 * One of the server's sentences, with its blanks filled in.
 * @param {string} sentence
 * @param {(string | number)[]} values
 */
export const fill = (sentence, values) => sentence.replace(/\{(\d)\}/g, (_, i) => String(values[i]));

export class Draft {
  /** @type {Step[]} */
  steps = [];
  /** The draft that this one replaced, when a move changed the number. @type {Draft | undefined} */
  former;

  /**
   * @param {TurnData} data
   * @param {number} own
   */
  constructor(data, own) {
    this.data = data;
    this.own = own;
    this.pair = data.pairs[own];
    /** Whether the odds leave the mover no other number. */
    this.forced = Object.keys(data.pairs).length === 1;
    /** Whether the player has tapped a number, or need not. */
    this.chosen = this.forced;
  }

  get latest() {
    return this.steps.at(-1) ?? this.pair.start;
  }

  get complete() {
    return !this.latest.next;
  }

  /** Whether it can be confirmed. If another number would allow a move, a pass needs its number to be tapped. */
  get ready() {
    const stuck = Object.values(this.data.pairs).every((pair) => !pair.start.next);
    return this.complete && (this.steps.length > 0 || this.chosen || stuck);
  }

  /** Whether a step has played the mover's own number. */
  get committed() {
    return this.steps.some((step) => step.by === this.own);
  }

  /**
   * The same steps with another own number, if they are legal with it. They must all play the opponent's number.
   * @param {number} own
   */
  under(own) {
    const draft = new Draft(this.data, own);
    for (const { from, to, by } of this.steps) {
      const same = draft.latest.next?.find((step) => step.from === from && step.to === to && step.by === by);
      if (!same) return;
      draft.steps.push(same);
    }
    return draft;
  }

  /**
   * Writes the points that a checker visits in notation, such as "13/8/5".
   * @param {number[]} points
   */
  spell(points, off = this.data.off) {
    return points.map((point) => (point === OFF ? off : point === BAR ? "bar" : point)).join("/");
  }

  /** The turn in notation. */
  toString() {
    const steps = this.steps.map(({ from, to }) => this.spell([from, to], "off"));
    return `${this.own}${this.data.other}: ${steps.join(" ") || "pass"}`;
  }

  /**
   * Every way for the checker on a place to go, by one number or by both.
   * @param {number} from
   * @returns {Step[][]}
   */
  #ways(from) {
    const firsts = this.latest.next?.filter((step) => step.from === from) ?? [];
    const doubles = firsts.flatMap((first) =>
      (first.next ?? []).filter((second) => second.from === first.to).map((second) => [first, second]),
    );
    return [...firsts.map((first) => [first]), ...doubles];
  }

  /**
   * The way to each place that a checker can reach. It is null where two ways
   * differ by a hit, since only the player can choose between those.
   * @param {number} from
   */
  routes(from) {
    /** @type {Map<number, Step[] | null>} */
    const routes = new Map();
    for (const way of this.#ways(from)) {
      const { to } = way[way.length - 1];
      const known = routes.get(to);
      if (known === undefined) routes.set(to, way);
      else if (known?.length === 2 && (known[0].hit || way[0].hit)) routes.set(to, null);
    }
    return routes;
  }

  /**
   * Says which rule forbids a move, or with no destination, any move from there.
   * @param {number} from
   * @param {number} [to]
   */
  refusal(from, to) {
    const halfway = to === undefined ? [] : this.#ways(from).map(([first]) => ({ step: first, way: [from, first.to] }));
    for (const { step, way } of [{ step: this.latest, way: [from] }, ...halfway]) {
      const found = step.refused?.find(([start, end]) => start === way.at(-1) && end === (to ?? end));
      if (found) return fill(this.data.reasons[found[2]], ["", this.spell([...way, found[1]])]);
    }
  }
}
