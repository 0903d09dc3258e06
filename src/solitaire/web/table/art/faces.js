// Card faces. The index is a strip along the top, and all other art lies below it, so a covered card shows its
// rank and suit and nothing else.

import { court, emblem } from "./courts.js";
import { letter, picture, pip } from "./shapes.js";

export const FACES = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** The face of a card that has turned up, and that the player has yet to name. */
export const UNNAMED = "??";
const QUESTION = picture(letter("?", 32.5, 40, 50, "#1b2230"));

/** The height of the index, in hundredths of the card's width. */
export const STRIP = { full: 29, large: 44, rank: 32 };

/** @type {Record<string, string>} */
const TWO_COLOURS = { S: "#1b2230", H: "#c21f2b", D: "#c21f2b", C: "#1b2230" };
/** @type {Record<string, string>} */
const FOUR_COLOURS = { ...TWO_COLOURS, D: "#1359c4", C: "#0d7038" };

/** Rows from 0 (top) to 1 (bottom): those with a pip on each side, and those with one in the middle. */
/** @type {Record<string, [number[], number[]]>} */
const PIP_ROWS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

/** @param {string} rank @param {string} suit @param {string} ink */
function fullBody(rank, suit, ink) {
  if ("JQK".includes(rank)) return court(rank, suit, ink);
  if (rank === "A") {
    const rings = `<g fill="none" stroke="#d6a63c"><circle cx="50" cy="80" r="38" stroke-width="1"/>
      <circle cx="50" cy="80" r="34.5" stroke-width="1.6" stroke-dasharray="0 4.515" stroke-linecap="round"/></g>`;
    return rings + pip(suit, 50, 79, 44);
  }
  const [sides, middle] = PIP_ROWS[rank];
  const size = sides.length > 3 ? 21.5 : 23.5;
  /** @param {number} x @param {number} row */
  const at = (x, row) => pip(suit, x, 45 + row * 74, size, row > 0.5);
  return [...sides.map((row) => at(26.5, row) + at(73.5, row)), ...middle.map((row) => at(50, row))].join("");
}

/** @param {string} rank @param {string} suit */
const largeBody = (rank, suit) =>
  "JQK".includes(rank) ? emblem(rank) + pip(suit, 50, 112, 38) : pip(suit, 50, 94, 66);

/** @param {string} rank @param {string} _suit @param {string} ink */
const rankBody = (rank, _suit, ink) => letter(rank, 50 - (rank === "T" ? 10.4 : 7) * 3, 44, 60, ink);

const BODIES = { full: fullBody, large: largeBody, rank: rankBody };

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * @param {string} face such as "TH" @param {FaceKind} kind @param {boolean} fourColour
 * @param {number} [room] a smaller height for the index, when little of the card shows
 */
export function faceImage(face, kind, fourColour, room = STRIP[kind]) {
  if (face === UNNAMED) return QUESTION;
  const strip = room >= STRIP[kind] ? STRIP[kind] : Math.max(12, Math.floor(room / 3) * 3);
  const key = `${face}${kind}${fourColour}${strip}`;
  let image = drawn.get(key);
  if (!image) {
    const [rank, suit] = face;
    const ink = (fourColour ? FOUR_COLOURS : TWO_COLOURS)[suit];
    const index =
      (kind === "rank" ? "" : letter(rank, 6 + strip * 0.1, strip * 0.21, strip * 0.61, ink)) +
      pip(suit, 94 - strip * 0.38, strip * 0.52, strip * 0.75);
    image = picture(`<g fill="${ink}">${index}${BODIES[kind](rank, suit, ink)}</g>`);
    drawn.set(key, image);
  }
  return image;
}
