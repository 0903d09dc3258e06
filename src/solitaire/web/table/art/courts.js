// The king, queen and jack, as portraits that fill the card below its index.

import { pip } from "./shapes.js";

const GOLD = "#e2ac3b";
const LINE = "#3a2a20";
const CREAM = "#fffaf0";
/** @type {Record<string, {hair: string, skin: string, trim: string}>} */
const LOOKS = {
  S: { hair: "#c9ccd4", skin: "#f3d2b3", trim: "#4467a8" },
  H: { hair: "#d99a35", skin: "#f8dcc2", trim: "#27407a" },
  D: { hair: "#9a4a22", skin: "#ecc19a", trim: "#1f6f6b" },
  C: { hair: "#33261f", skin: "#c48f63", trim: "#a8323a" },
};

/** @param {string} fill @param {string} d */
const shape = (fill, d) => `<path fill="${fill}" d="${d}"/>`;
/** @param {string} fill @param {number} r @param {number[][]} places */
const dots = (fill, r, ...places) =>
  places.map(([x, y]) => `<circle fill="${fill}" cx="${x}" cy="${y}" r="${r}"/>`).join("");

/** @param {string} skin */
const head = (skin) =>
  shape(skin, "M45 84h10v13l-5 4-5-4z") +
  shape(skin, "M37.5 62h25v11c0 9-6 15.5-12.5 15.500S37.5 82 37.5 73z") +
  shape("none", "M41.3 67.500q3-1.8 5.5-.2M58.7 67.500q-3-1.8-5.5-.2M50.3 70.500l-1.6 6h2.6") +
  dots(LINE, 0.9, [44.3, 71], [55.7, 71]);

/** @type {Record<string, (ink: string, look: (typeof LOOKS)[string]) => string>} */
const FIGURES = {
  K: (ink, { hair, skin, trim }) =>
    shape("#dfe4ea", "M81 44l3.2 6v58h-6.400V50zM81 50v56") +
    shape(hair, "M36 59c-6 9-3 17-6 23 1 6 9 6 12 3h16c3 3 11 3 12-3-3-6 0-14-6-23z") +
    shape(ink, "M12 133c0-26 12-36 26-40h24c14 4 26 14 26 40z") +
    shape(trim, "M37 96h26l-2 37H39z") +
    shape(
      CREAM,
      "M38 91c-9 2-16 6-20 13 9 1 14 8 14 29h8c1-14 0-26 4-36zM62 91c9 2 16 6 20 13-9 1-14 8-14 29h-8c-1-14 0-26-4-36z",
    ) +
    dots(LINE, 0.7, [28, 101], [36, 99], [35, 110], [36, 122], [72, 101], [64, 99], [65, 110], [64, 122]) +
    head(skin) +
    shape(hair, "M37.5 74c3 5 6 6 12.5 4.3 6.5 1.7 9.5.7 12.5-4.3 1.5 13-4 22-12.5 28C41.5 96 36 87 37.5 74z") +
    shape("none", "M42 83.500q5 0 8-3.5 3 3.5 8 3.500M47.5 85.500h5M46 90l1.5 5M54 90l-1.5 5") +
    shape(GOLD, "M35.5 62L31 42l10.5 9L50 37l8.5 14L69 42l-4.5 20zM34.5 57.500h31M72 107h18v4h-6.500v11h-5v-11H72z") +
    dots(GOLD, 2, [31, 41], [50, 36], [69, 41]) +
    dots(ink, 1.9, [50, 52]),
  Q: (ink, { hair, skin, trim }) =>
    shape(hair, "M38 56c-10 8-7 20-10 29-2 8 2 13 8 14h28c6-1 10-6 8-14-3-9 0-21-10-29z") +
    shape(ink, "M15 133c0-24 10-33 25-38h20c15 5 25 14 25 38z") +
    shape(trim, "M33 104h34l-7 29H40z") +
    head(skin) +
    shape(CREAM, "M41 93c-7 1-13 4-17 9 7 1 14 8 26 8s19-7 26-8c-4-5-10-8-17-9z") +
    shape(skin, "M45 88.500v4.500l-4 1.500c1 6 5 9 9 9s8-3 9-9L55 93v-4.500q-5 2-10 0z") +
    dots(GOLD, 1.2, [44, 96], [46.5, 98.5], [50, 99.5], [53.5, 98.5], [56, 96], [37, 79], [63, 79]) +
    shape(hair, "M50 60c-2 5-8 6-13 12-2-8 0-13 3-14h20c3 1 5 6 3 14-5-6-11-7-13-12z") +
    shape("#c8323c", "M46.5 81q2-1.5 3.5-.5 1.5-1 3.5.5-3.5 3.5-7 0z") +
    shape(GOLD, "M37.5 59L33 45q7 2 10 7 2-8 7-12 5 4 7 12 3-5 10-7l-4.5 14q-12.5-3-25 0z") +
    dots(CREAM, 1.8, [33, 44], [50, 38.5], [67, 44]) +
    dots(ink, 1.7, [50, 51.5]) +
    shape("#4f8f58", "M18.3 82h1.400l1 44h-1.400zM19 99q-8-1-8-9 7 1 8 9z") +
    dots(trim, 3.3, [19, 73], [23.5, 76.5], [22, 81.5], [16, 81.5], [14.5, 76.5]) +
    dots(GOLD, 2.3, [19, 77.8]),
  J: (ink, { hair, skin, trim }) =>
    shape("#8a6238", "M17.8 56h2.400v77h-2.400z") +
    shape("#dfe4ea", "M19 37c4.5 8 5 14 0 21-5-7-4.5-13 0-21z") +
    shape(hair, "M36 59c-4 8-2 15-4.5 21 1 5 7 6 11 3h15c4 3 10 2 11-3-2.5-6-.5-13-4.5-21z") +
    shape(ink, "M16 133c0-24 9-34 24-39h20c15 5 24 15 24 39z") +
    shape(trim, "M35 96h30v37H35z") +
    shape(GOLD, "M32 97.500l4-2V133h-4zM68 97.500l-4-2V133h4z") +
    head(skin) +
    shape(CREAM, "M43 90l7 6 7-6 6 5-7 8-6-7-6 7-7-8z") +
    shape("none", "M46.5 81.300q3.5 2 7 0") +
    shape(CREAM, "M57 52c3-11 13-16 25-14-3 10-12 16-25 14zM57 52l18-10") +
    shape(ink, "M36 61c-8-4-6-13 8-15 13-2 27 3 23 11l-3 4z") +
    shape(GOLD, "M35.5 58.500q14.5-3.5 29 0v5q-14.5-3.5-29 0z"),
};

/** @param {string} rank @param {string} suit @param {string} ink */
export function court(rank, suit, ink) {
  const mirrored = "HC".includes(suit) ? 'transform="matrix(-1 0 0 1 100 0)"' : "";
  return `<rect x="7" y="30" width="86" height="103" rx="4" fill="${ink}" opacity=".09"/>
    <circle cx="50" cy="70" r="31" fill="${GOLD}" opacity=".2"/>
    <g ${mirrored} stroke="${LINE}" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">
    ${FIGURES[rank](ink, LOOKS[suit])}</g>
    <g fill="${CREAM}">${pip(suit, 50, 120, 14)}</g>
    <rect x="7" y="30" width="86" height="103" rx="4" fill="none" stroke="${ink}" stroke-opacity=".55"/>`;
}

/**
 * A figure's head and shoulders, in a frame, for a small card.
 * @param {string} rank @param {string} suit @param {string} ink @param {number} y @param {number} height
 */
export function bust(rank, suit, ink, y, height) {
  const width = Math.min(86, height * 1.1);
  const frame = `x="${50 - width / 2}" y="${y}" width="${width}" height="${height}"`;
  return `<rect ${frame} rx="4" fill="${GOLD}" opacity=".2"/>
    <svg ${frame} viewBox="14 33 72 74" preserveAspectRatio="xMidYMin slice">
    <g stroke="${LINE}" stroke-linejoin="round" stroke-linecap="round">${FIGURES[rank](ink, LOOKS[suit])}</g></svg>
    <rect ${frame} rx="4" fill="none" stroke="${ink}" stroke-opacity=".55" stroke-width="1.5"/>`;
}
