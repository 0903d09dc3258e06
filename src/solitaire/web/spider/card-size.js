// How large Spider's cards are on a table of any size. It can be asked before there is a table.

import { ASPECT, blankOf, cardDesign, stripOf } from "../table/art/design.js";
import { largeWords } from "../table/text-size.js";

const ACROSS = 10;
export const RAIL_PAD = 5;

/**
 * The width of the rail beside a low table's columns, or 0 if the table has a shelf. Large words get a wider one.
 * @param {number} width @param {number} height
 */
export function railOf(width, height) {
  const upright = innerWidth <= 440;
  if (height >= 460 || width <= height * 1.15 || width < 400 || upright) return 0;
  return largeWords() ? Math.min(width * 0.33, 300) : Math.min(Math.max(140, width * 0.23), 260);
}

/** The room at each side of the columns, on a table with a shelf. @param {number} width */
export const edgeOf = (width) => (width < 600 ? 2 : width < 1000 ? 10 : 24);

/**
 * The cards' size and face. `strip` is the pixels that a covered card needs for its whole index, and `step` is those
 * that it gets in a column with room to spare.
 * @param {number} width @param {number} height the table's @param {Settings["face"]} face
 */
export function spiderCards(width, height, face) {
  const rail = railOf(width, height);
  const across = width - (rail ? rail + 3 * RAIL_PAD : 2 * edgeOf(width));
  const spacing = rail || width < 600 ? 0.045 : width < 1000 ? 0.08 : 0.13;
  const w = Math.max(1, Math.floor(Math.min(across / (ACROSS + (ACROSS - 1) * spacing), height / (rail ? 4.6 : 7))));
  // An upright table has height to spare, so its cards are taller.
  const aspect = height < 13 * w ? ASPECT : height < 17 * w ? 1.6 : 1.8;
  const design = cardDesign(w, Math.round(w * aspect), face, "plain");
  const strip = (w * stripOf(design.index)) / 100;
  // Below a plain index the card is blank for a while, which gives the eye a rest and a finger more to touch.
  const blank = design.kind === "plain" ? (w * blankOf(design)) / 100 : 0;
  return { ...design, strip, step: Math.ceil(strip + blank) };
}
