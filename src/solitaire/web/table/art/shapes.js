// Suit pips and rank letters as paths, so that cards look the same without any font.

/** Each fills the square from -10 to 10. @type {Record<string, string>} */
const PIPS = {
  S: "M0-10C3-5.5 9.3-2.6 9.3 2.200A4.4 4.4 0 0 1 1.2 4.600C1.4 7.5 2.3 9 4 10H-4C-2.3 9-1.4 7.5-1.2 4.600A4.4 4.4 0 0 1-9.3 2.200C-9.3-2.6-3-5.5 0-10Z",
  H: "M0 10C-2.5 5.5-9.7 1.5-9.7-4.200A5 5.2 0 0 1 0-5.600A5 5.2 0 0 1 9.7-4.200C9.7 1.5 2.5 5.5 0 10Z",
  D: "M0-10.300Q3.4-4.6 8.2 0Q3.4 4.6 0 10.300Q-3.4 4.6-8.2 0Q-3.4-4.6 0-10.300Z",
  C: "M-2.5-1.700A4.5 4.5 0 1 1 2.5-1.700A4.5 4.5 0 1 1 1.1 3.600C1.2 7 2.2 9 4 10H-4C-2.2 9-1.2 7-1.1 3.600A4.5 4.5 0 1 1-2.5-1.700Z",
};

/** Strokes about 14 wide and 20 high. @type {Record<string, string>} */
const LETTERS = {
  A: "M0 20L7.3 0L14.6 20M2.7 13.800H11.9",
  2: "M1 5C1-1.5 13-1.8 13 5.300C13 10 4 14 1 20H13.5",
  3: "M1.2 3.500C3-1.4 12.5-1.2 12.5 4.800C12.5 8.2 9 9.5 6 9.500C10 9.5 13.2 11 13.2 14.700C13.2 21.4 2.5 21.6 .8 16.3",
  4: "M10.8 20V0L0 14.500H14.8",
  5: "M12.3 0H2.800L1.8 9.300C6 5.8 13.2 7.3 13.2 13.500C13.2 21.2 3 21.8 1 16.6",
  6: "M12 2.200C8-2.3 .8 0 .8 11.500C.8 23 13.3 22 13.3 13.700C13.3 5.8 2.5 5.5 .9 12.5",
  7: "M.8 0H13.200L4.8 20",
  8: "M7 9.300C0 9.3 0 0 7 0S14 9.3 7 9.300C-1.3 9.3-1.3 20 7 20S15.3 9.3 7 9.3",
  9: "M2 17.800C6 22.3 13.2 20 13.2 8.500C13.2-3 .7-2 .7 6.300C.7 14.2 11.5 14.5 13.1 7.5",
  T: "M-.3 2.800L3.4 0V20M15.3 0C8 0 8 20 15.3 20S22.6 0 15.3 0",
  J: "M11.5 0V14C11.5 22 1 21.8 1 15",
  Q: "M8 0C-2.2 0-2.2 20 8 20S18.2 0 8 0M9.3 14L16 21.3",
  K: "M1.2 0V20M13.2 0L1.7 12M5.7 8.300L14 20",
  "?": "M1.5 4.500C1.5-1.5 12.5-1.5 12.5 4.800C12.5 9.5 7 9 7 13.500M7 19.800V20",
};

/** @param {string} suit @param {number} x @param {number} y @param {number} size @param {boolean} [inverted] */
export const pip = (suit, x, y, size, inverted = false) =>
  `<path transform="translate(${x} ${y}) scale(${(inverted ? -size : size) / 20})" d="${PIPS[suit]}"/>`;

/** @param {string} rank @param {number} x @param {number} y @param {number} height @param {string} ink */
export const letter = (rank, x, y, height, ink) =>
  `<path transform="translate(${x} ${y}) scale(${height / 20})" d="${LETTERS[rank]}" fill="none" stroke="${ink}"
    stroke-width="3.7" stroke-linecap="round" stroke-linejoin="round"/>`;

/** A drawing 100 wide and 140 high, as the address of an image. @param {string} body */
export const picture = (body) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">${body}</svg>`)}`;
