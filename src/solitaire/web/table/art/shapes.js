// Suit pips and rank letters as paths, so that cards look the same without any font.

/**
 * Each fills the square from -10 to 10. The spade is one solid point and the club three parted leaves, and the heart is
 * broad where the diamond is slim, so that no suit needs its colour. @type {Record<string, string>}
 */
export const PIPS = {
  S: "M0-10.3C2.6-5.6 9.2-2 9.2 2.8A4.1 4.1 0 0 1 1.3 4.8C1.5 7.5 2.4 9 4 10H-4C-2.4 9-1.5 7.5-1.3 4.8A4.1 4.1 0 0 1-9.2 2.8C-9.2-2-2.6-5.6 0-10.3Z",
  H: "M0 10C-2.5 5.5-10 1.5-10-4.2A5.1 5.3 0 0 1 0-5.2A5.1 5.3 0 0 1 10-4.2C10 1.5 2.5 5.5 0 10Z",
  D: "M0-10.5Q3.5-4.8 8 0Q3.5 4.8 0 10.5Q-3.5 4.8-8 0Q-3.5-4.8 0-10.5Z",
  C: "M-1.1-1.9A4.2 4.2 0 1 1 1.1-1.9L.9 1.2 2 1.2A4.2 4.2 0 1 1 2 3.4H.9Q1 8.5 3.4 10H-3.4Q-1 8.5-.9 3.4H-2A4.2 4.2 0 1 1-2 1.2H-.9Z",
};

/** Strokes 20 high and 14 wide, or 21 for the ten, in absolute coordinates. @type {Record<string, string>} */
const LETTERS = {
  A: "M0 20L7 0L14 20M2.4 14.5H11.6",
  2: "M1 5C1-1.5 13-1.8 13 5.3C13 10 4 14 1 20H13.5",
  3: "M1.2 3.5C3-1.4 12.5-1.2 12.5 4.8C12.5 8.2 9 9.5 6 9.5C10 9.5 13.2 11 13.2 14.7C13.2 21.4 2.5 21.6 .8 16.3",
  4: "M11 20V0L0 14.5H14",
  5: "M12.3 0H2.8L1.8 9.3C6 5.8 13.2 7.3 13.2 13.5C13.2 21.2 3 21.8 1 16.6",
  6: "M12 2.2C8-2.3 .8 0 .8 11.5C.8 23 13.3 22 13.3 13.7C13.3 5.8 2.5 5.5 .9 12.5",
  7: "M.8 0H13.2L4.8 20",
  8: "M7 9.3C0 9.3 0 0 7 0S14 9.3 7 9.3C-1.3 9.3-1.3 20 7 20S15.3 9.3 7 9.3",
  9: "M2 17.8C6 22.3 13.2 20 13.2 8.5C13.2-3 .7-2 .7 6.3C.7 14.2 11.5 14.5 13.1 7.5",
  T: "M0 2.6L2.8 0V20M15.3 0C7.7 0 7.7 20 15.3 20S22.9 0 15.3 0",
  J: "M11.5 0V14C11.5 22 1 21.8 1 15",
  Q: "M7 0C-2.3 0-2.3 19 7 19S16.3 0 7 0M8 13.5L14 20.5",
  K: "M1.2 0V20M13.2 0L1.7 12M5.7 8.3L14 20",
  "?": "M1.5 4.5C1.5-1.5 12.5-1.5 12.5 4.8C12.5 9.5 7 9 7 13.5M7 19.8V20",
};

/**
 * @param {string} suit @param {number} x @param {number} y its middle
 * @param {number} width @param {number} [height] negative for one that is upside down
 */
export const pip = (suit, x, y, width, height = width) =>
  `<path transform="translate(${x} ${y}) scale(${width / 20} ${height / 20})" d="${PIPS[suit]}"/>`;

/**
 * A rank whose ink fills a box. Its points are moved, and not scaled, so that a narrow one keeps an even stroke.
 * @param {string} rank @param {Box} box @param {string} ink
 */
export function letter(rank, { x, y, w, h }, ink) {
  const stroke = Math.min(h * 0.19, w * (rank === "T" ? 0.19 : 0.26));
  /** @param {number} at */
  const across = (at) => x + stroke / 2 + (at * (w - stroke)) / (rank === "T" ? 21 : 14);
  /** @param {number} at */
  const down = (at) => y + stroke / 2 + (at * (h - stroke)) / 20;
  const d = LETTERS[rank].replace(/([A-Z])([^A-Z]+)/g, (_, command, numbers) => {
    const points = Array.from(numbers.match(/-?[\d.]+/g), Number);
    return command + points.map((at, i) => (command === "V" || i % 2 ? down : across)(at).toFixed(1)).join(" ");
  });
  return `<path class="rank" d="${d}" fill="none" stroke="${ink}" stroke-width="${stroke.toFixed(1)}"
    stroke-linecap="round" stroke-linejoin="round"/>`;
}

/** A drawing 100 wide, as the address of an image. @param {string} body @param {number} [height] */
export function picture(body, height = 140) {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 ${height}">${body}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(drawing)}`;
}
