// Card faces. The index is a strip along the top, and all other art lies below it, so a covered card shows its
// rank and suit and nothing else.

import { bust, court } from "./courts.js";
import { blankOf, indexWithin, marginOf, stripOf } from "./design.js";
import { letter, picture, pip } from "./shapes.js";

export const FACES = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** The face of a card that has turned up, and that the player has yet to name. */
export const UNNAMED = "??";

/** Pips and figures are drawn for a card of this cut, and shrunk to fit below a larger index. @type {FaceCut} */
const CLASSIC = { height: 140, index: 22 };
const BLACK = "#14181f";
/** @type {Record<string, string>} */
const TWO_COLOURS = { S: BLACK, H: "#b8101d", D: "#b8101d", C: BLACK };
/** @type {Record<string, string>} */
const FOUR_COLOURS = { ...TWO_COLOURS, D: "#1252b4", C: "#0b6532" };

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
function pipsOrFigure(rank, suit, ink) {
  if ("JQK".includes(rank)) return court(rank, suit, ink);
  if (rank === "A") {
    const rings = `<g fill="none" stroke="#d6a63c"><circle cx="50" cy="80" r="38" stroke-width="1"/>
      <circle cx="50" cy="80" r="34.5" stroke-width="1.6" stroke-dasharray="0 4.515" stroke-linecap="round"/></g>`;
    return rings + pip(suit, 50, 79, 44);
  }
  const [sides, middle] = PIP_ROWS[rank];
  const size = sides.length > 3 ? 21.5 : 23.5;
  /** @param {number} x @param {number} row */
  const at = (x, row) => pip(suit, x, 45 + row * 74, size, row > 0.5 ? -size : size);
  return [...sides.map((row) => at(26.5, row) + at(73.5, row)), ...middle.map((row) => at(50, row))].join("");
}

/** @typedef {(rank: string, suit: string, ink: string, cut: FaceCut) => string} Part */

/** The rank at the left and the suit at the right. Both grow taller once they have used the card's width. @type {Part} */
function indexOf(rank, suit, ink, { index }) {
  const y = marginOf(index);
  const w = rank === "T" ? Math.min(index * 1.12, 52) : Math.min(index * 0.76, index > 60 ? 44 : 41);
  const size = Math.min(index, 86 - w);
  const suitPip = pip(suit, 95.5 - size / 2, y + index / 2, size, Math.min(index * 0.96, size * 1.35));
  return letter(rank, { x: 5.5, y, w, h: index }, ink) + suitPip;
}

/** @type {Part} */
function fullBody(rank, suit, ink, { height, index }) {
  const [top, drawnTop] = [stripOf(index), stripOf(CLASSIC.index)];
  const scale = Math.min(1, (height - top) / (CLASSIC.height - drawnTop));
  const y = (top + height - scale * (drawnTop + CLASSIC.height)) / 2;
  return `<g transform="translate(${50 - 50 * scale} ${y}) scale(${scale})">${pipsOrFigure(rank, suit, ink)}</g>`;
}

/** One large pip, or a figure's head where there is room for one. @type {Part} */
function plainBody(rank, suit, ink, cut) {
  const top = stripOf(cut.index) + blankOf(cut) + 2;
  const room = cut.height - top - 7;
  if ("JQK".includes(rank) && room >= 60) return bust(rank, suit, ink, top, room);
  return pip(suit, 50, top + room / 2, Math.min(70, room - 2));
}

/** A large rank and a small suit: above it if there is room, and otherwise beside it. @type {Part} */
function rankAlone(rank, suit, ink, { height, index }) {
  const above = height - index >= 44;
  const w = rank === "T" ? Math.min(index * 1.12, above ? 86 : 70) : Math.min(index * 0.76, above ? 74 : 64);
  const box = { x: (above ? 50 : 40) - w / 2, y: (height - index) / 2 + (above ? 9 : 0), w, h: index };
  return (above ? pip(suit, 82, 17, 22) : pip(suit, 85.5, 16, 21)) + letter(rank, box, ink);
}

const BODIES = { full: fullBody, plain: plainBody, rank: rankAlone };

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * @param {string} face such as "TH" @param {FaceKind} kind @param {boolean} fourColour @param {FaceCut} [cut]
 * @param {number} [room] how much of a covered card shows, in hundredths of its width. The index shrinks to fit.
 */
export function faceImage(face, kind, fourColour, cut = CLASSIC, room = cut.height) {
  const { height } = cut;
  if (face === UNNAMED) return picture(letter("?", { x: 28, y: height / 2 - 32, w: 44, h: 64 }, BLACK), height);
  const index = room >= stripOf(cut.index) ? cut.index : indexWithin(room);
  const key = [face, kind, fourColour, height, cut.index, index].join();
  let image = drawn.get(key);
  if (!image) {
    const [rank, suit] = face;
    const ink = (fourColour ? FOUR_COLOURS : TWO_COLOURS)[suit];
    const corner = kind === "rank" ? "" : indexOf(rank, suit, ink, { height, index });
    image = picture(`<g fill="${ink}">${corner}${BODIES[kind](rank, suit, ink, cut)}</g>`, height);
    drawn.set(key, image);
  }
  return image;
}
