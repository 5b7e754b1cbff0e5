// Works out where each place is on the board, by the measures in views/board/geometry.go.

import { BAR, OFF } from "./draft.js";

/** @import { Spot } from "./dom.js" */

const [width, height, spacing] = [660, 696, 47];

/** The opponent's bar, after the mover's own places. */
export const THEIR_BAR = BAR + 1;

/**
 * @typedef {object} Place
 * @property {Spot} first Where its first checker lies.
 * @property {Spot} step How far the next lies from that.
 * @property {number} room How many checkers can be told apart on it.
 * @property {Spot} centre
 * @property {Spot} size The size of the area that a finger may hit.
 */

/**
 * A place as it lies for Dark, with home at the right.
 * @param {number} place
 * @returns {Place}
 */
function forDark(place) {
  if (place === OFF) return { first: [636, 30], step: [-14, 0], room: 15, centre: [538, 37], size: [236, 74] };
  if (place >= BAR) return { first: [330, 301], step: [0, -spacing], room: 4, centre: [330, 211], size: [44, 274] };
  const column = Math.min(place - 1, 24 - place);
  const x = 627 - column * 50 - (column < 6 ? 0 : 44);
  return { first: [x, 99], step: [0, spacing], room: 5, centre: [x, 198], size: [50, 248] };
}

/**
 * All the places, numbered for the mover.
 * @param {string} colour
 * @param {boolean} homeLeft
 * @returns {Place[]}
 */
export function placesFor(colour, homeLeft) {
  return Array.from({ length: THEIR_BAR + 1 }, (_, place) => {
    const { first, step, room, centre, size } = forDark(place);
    const below = (colour === "light") !== (place > 12 && place !== BAR);
    /** @type {(spot: Spot, right?: number, bottom?: number) => Spot} */
    const turn = ([x, y], right = width, bottom = height) => [homeLeft ? right - x : x, below ? bottom - y : y];
    return { first: turn(first), step: turn(step, 0, 0), room, centre: turn(centre), size };
  });
}

/**
 * Adds the areas that can be tapped to a board, in the order in which the mover's checkers travel.
 * @param {Element} svg
 * @param {Place[]} places
 */
export function addZones(svg, places) {
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  group.setAttribute("class", "places");
  const zones = places.slice(0, THEIR_BAR).map(({ centre: [x, y], size: [w, h] }, place) => {
    const zone = document.createElementNS("http://www.w3.org/2000/svg", "rect");
    const id = `point-${place === OFF ? "off" : place === BAR ? "bar" : place}`;
    for (const [name, value] of Object.entries({ id, x: x - w / 2, y: y - h / 2, width: w, height: h, rx: 6 })) {
      zone.setAttribute(name, String(value));
    }
    group.prepend(zone);
    return zone;
  });
  svg.append(group);
  return zones;
}
