// Which face a card of a given size gets, and how large its rank is. Lengths in units are hundredths of the card's width.

/** A standard card's height, in widths. */
export const ASPECT = 1.4;
/** The narrowest card, in pixels, on which pips and figures are worth drawing. */
const FULL_FROM = { plain: 72, rank: 84 };
/** A standard rank is this many pixels high, within what the card's width allows. A taller card has a taller one. */
const RANK = { pixels: 22, least: 26, most: 56 };
const LARGE_PRINT = { times: 1.45, least: 46, most: 80 };

/** The blank above and below an index, in units. @param {number} index the rank's height */
export const marginOf = (index) => Math.max(4, index * 0.11);

/** The height of the strip that holds an index, in units. @param {number} index */
export const stripOf = (index) => index + 2 * marginOf(index);

/** The largest index whose strip fits, in steps so that few are ever drawn. @param {number} room in units */
export const indexWithin = (room) => Math.max(8, Math.floor(Math.min(room - 8, room / 1.22) / 2) * 2);

/**
 * @param {number} w @param {number} h a card's size in pixels @param {Settings["face"]} face
 * @param {"plain" | "rank"} simple the game's face for small cards and for large print @returns {CardDesign}
 */
export function cardDesign(w, h, face, simple) {
  const kind = face === "full" || (face === "auto" && w >= FULL_FROM[simple]) ? "full" : simple;
  const height = Math.round((100 * h) / w);
  const least = RANK.least + 0.6 * Math.max(0, height - 100 * ASPECT - 1);
  const standard = Math.min(Math.max(least, (100 * RANK.pixels) / w), RANK.most);
  const large = Math.min(Math.max(LARGE_PRINT.least, standard * LARGE_PRINT.times), LARGE_PRINT.most);
  const alone = face === "large" ? Math.min(112, height * 0.84) : Math.min(70, height * (height < 115 ? 0.68 : 0.58));
  const index = Math.round(kind === "rank" ? alone : face === "large" ? large : standard);
  return { w, h, kind, height, index };
}

/** The blank between a plain face's strip and its picture, in units. @param {FaceCut} cut */
export const blankOf = ({ height, index }) => Math.min(Math.max(0, height - stripOf(index) - 72), 30);
