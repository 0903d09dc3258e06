// Where Spider's piles and cards go on a table of any size.

import { settings } from "../app/settings.js";
import { STRIP } from "../table/art/faces.js";
import { footOf, mirror } from "../table/places.js";
import { ASPECT, faceKind } from "../table/stage.js";

export const COLUMNS = 10;
export const RUNS = 8;
const READABLE = 15;
/** The room above the columns for their numbers, and the least for the figure on a squeezed face-down pile. */
const LABEL = 14;
const NOTE = 96;
const MESSAGE = { least: 560, most: 760 };
/** The most that a lost game's ending takes of its place. */
const ENDING = { w: 440, h: 126 };

/** @typedef {ReturnType<typeof measure>} SpiderLayout */

/** @param {number} width @param {number} height */
export function measure(width, height) {
  const low = height < 460 && width > height * 1.15;
  const { w, first, pitch, top, foot, scale, fan, ...boxes } = (low ? withRail : withShelf)(width, height);
  const flip = mirror(width, settings.stock_right);
  const area = flip({ x: first, y: top, w: pitch * (COLUMNS - 1) + w, h: foot - top - 4 });
  return {
    low,
    w,
    h: Math.round(w * ASPECT),
    scale,
    fan,
    strip: (w * STRIP[faceKind(w)]) / 100,
    columns: Array.from({ length: COLUMNS }, (_, i) => ({ ...area, x: area.x + i * pitch, w })),
    stock: flip(boxes.stock),
    note: flip(boxes.note),
    runs: boxes.runs.map(flip),
    message: flip(boxes.message),
    ending: area,
  };
}

/** Below the columns, unless their cards reach that far. @param {SpiderLayout} layout @param {Point[]} cards */
export function endingPlace({ ending, message, w, h }, cards) {
  const [middle, top] = [ending.x + ending.w / 2, ending.y + ending.h - ENDING.h];
  const covered = cards.some(({ x, y }) => y + h > top && Math.abs(x + w / 2 - middle) < (ENDING.w + w) / 2);
  return covered ? message : ending;
}

/** The foundations, in a row. @param {Box} last @param {number} step */
const runsTo = (last, step) => Array.from({ length: RUNS }, (_, i) => ({ ...last, x: last.x - (RUNS - 1 - i) * step }));

/**
 * Stock and foundations lie on a shelf above the columns. Messages go between them if they fit, and else at the foot.
 * @param {number} width @param {number} height
 */
function withShelf(width, height) {
  const narrow = width < 600;
  const [margin, spacing] = narrow ? [3, 0.07] : [24, 0.13];
  const w = Math.floor(Math.min((width - 2 * margin) / (COLUMNS + (COLUMNS - 1) * spacing), height / 7.2));
  const pitch = Math.min((width - 2 * margin - w) / (COLUMNS - 1), w * 1.28);
  const first = (width - w - pitch * (COLUMNS - 1)) / 2;
  const scale = narrow ? 1.15 : 0.68;
  const pad = narrow ? 6 : 12;
  const small = { y: pad, w: w * scale, h: w * ASPECT * scale };
  const fan = small.w * 0.2;
  const stock = { ...small, x: first, w: small.w + 4 * fan };
  const note = { ...small, x: stock.x + stock.w + 10, w: NOTE };
  const last = { ...small, x: width - first - small.w };
  const room = last.x - note.x - NOTE - pad;
  const shelved = small.h >= 70 && room - (RUNS - 1) * fan >= MESSAGE.least;
  const step = shelved ? Math.max(fan, (room - MESSAGE.most) / (RUNS - 1)) : room / (RUNS - 1);
  const runs = runsTo(last, Math.min(step, small.w * 1.1));
  const message = shelved ? { ...small, x: note.x + NOTE, w: runs[0].x - note.x - NOTE - pad } : footOf(width, height);
  const top = pad + small.h + LABEL + pad / 2;
  return { w, first, pitch, top, foot: shelved ? height : message.y, scale, fan, stock, note, runs, message };
}

/**
 * A low table gives its whole height to the columns. Stock, foundations and messages share a rail at their side.
 * @param {number} width @param {number} height
 */
function withRail(width, height) {
  const pad = 5;
  const rail = Math.min(Math.max(140, width * 0.23), 260);
  const across = width - rail - 3 * pad;
  const w = Math.floor(Math.min(across / (COLUMNS + (COLUMNS - 1) * 0.06), height / 4.6));
  const small = { y: LABEL + 1, w: rail / 4, h: (rail / 4) * ASPECT };
  const fan = small.w * 0.13;
  const stock = { ...small, x: pad, w: small.w + 4 * fan };
  const note = { x: pad, y: stock.y + stock.h, w: rail, h: 22 };
  const runs = runsTo({ ...small, x: pad + rail - small.w }, small.w * 0.17);
  const message = { ...note, y: note.y + note.h, h: height - note.y - note.h - pad };
  const [first, pitch] = [rail + 2 * pad, (across - w) / (COLUMNS - 1)];
  return { w, first, pitch, top: small.y, foot: height, scale: small.w / w, fan, stock, note, runs, message };
}

/**
 * Each card's place in a column, and how much of a covered one shows. A tall column squeezes its face-down cards
 * first, then lets its last card hang over the edge, and only then squeezes the face-up ones. Face-down
 * cards too close to count by eye are `counted` in a figure.
 * @param {SpiderLayout} layout @param {number} column @param {CardView[]} cards
 */
export function fanOut(layout, column, cards) {
  const { w, h, strip } = layout;
  const box = layout.columns[column];
  const down = cards.filter((card) => !card.face).length;
  const covered = Math.max(0, cards.length - down - 1);
  // Below a large index the card is blank for a while, which a finger can use.
  const loose = faceKind(w) === "large" ? w * (layout.low ? 0.46 : 0.55) : strip;
  const countable = Math.max(6, w * 0.08);
  const spare = Math.max(LABEL, box.h - h - covered * strip);
  const downStep = Math.min(Math.max(6, w * 0.11), spare / (down || 1));
  const room = box.h - down * downStep;
  const last = layout.low ? Math.max(h * 0.5, Math.min(h, room - covered * READABLE)) : h;
  const step = Math.min(loose, (room - last) / (covered || 1));
  const places = cards.map((_, i) => ({
    x: box.x,
    y: box.y + Math.min(i, down) * downStep + Math.max(0, i - down) * step,
  }));
  return { places, step, cramped: step < Math.min(READABLE, strip), counted: downStep < countable ? down : 0 };
}

/**
 * A cramped column opened out: its face-up cards run down several strips, side by side.
 * @param {SpiderLayout} layout @param {number} column @param {number} count
 */
export function spreadOut(layout, column, count) {
  const box = layout.columns[column];
  const step = Math.max(layout.strip, 20);
  const strips = Math.min(COLUMNS, Math.ceil(count / Math.max(1, Math.floor((box.h - layout.h) / step) + 1)));
  const each = Math.ceil(count / strips);
  const start = Math.min(column, COLUMNS - strips);
  return Array.from({ length: count }, (_, i) => ({
    x: layout.columns[start + Math.floor(i / each)].x,
    y: box.y + (i % each) * step,
  }));
}
