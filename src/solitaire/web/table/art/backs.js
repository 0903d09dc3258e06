// Card backs: a colour, a tile and a medallion.

import { picture } from "./shapes.js";

/** @type {Record<string, [string, string, string]>} */
const BACKS = {
  navy: ["#23406f", "#6f93cc", "M0 5L5 0L10 5L5 10zM4 5h2M5 4v2"],
  crimson: ["#8c1f2b", "#d9747c", "M0 0A5 5 0 0 0 10 0M-5 5A5 5 0 0 0 5 5A5 5 0 0 0 15 5"],
  forest: ["#1d4f45", "#5fa890", "M0 2.500L5 0l5 2.500M0 7.500L5 5l5 2.500M5 0v10"],
  plum: ["#4c2a66", "#a07cc2", "M5 0A5 5 0 0 0 10 5A5 5 0 0 0 5 10A5 5 0 0 0 0 5A5 5 0 0 0 5 0"],
};

/** @param {string} name @param {number} [height] in hundredths of the width */
export function backImage(name, height = 140) {
  const [ground, line, tile] = BACKS[name];
  const spokes = [0, 45, 90, 135].map((angle) => `<path transform="rotate(${angle})" d="M0-17L3 0 0 17-3 0z"/>`);
  return picture(
    `<pattern id="t" width="10" height="10" patternUnits="userSpaceOnUse">
    <path d="${tile}" fill="none" stroke="${line}" stroke-width=".7"/></pattern>
    <rect x="3" y="3" width="94" height="${height - 6}" rx="5.5" fill="${ground}"/>
    <rect x="7" y="7" width="86" height="${height - 14}" rx="3" fill="url(#t)" stroke="${line}"/>
    <g transform="translate(50 ${height / 2})" fill="#e9c46a"><circle r="21" fill="${ground}" stroke="#e9c46a" stroke-width="1.2"/>
    ${spokes.join("")}<circle r="3" fill="${ground}"/></g>`,
    height,
  );
}
