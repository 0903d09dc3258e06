// Where Spider's piles and cards go on a table of any size.

import { STRIP } from "../table/art/faces.js";
import { ASPECT, faceKind } from "../table/stage.js";

export const COLUMNS = 10;
const RUNS = 8;
const READABLE = 15;

/** @typedef {ReturnType<typeof measure>} Layout */

/** A low, wide table keeps the stock and foundations at its side. @param {number} width @param {number} height */
export function measure(width, height) {
  const low = height < 460 && width > height * 1.4;
  const lanes = COLUMNS + (low ? 1.1 : 0);
  const margin = width < 600 ? 3 : low ? 6 : 24;
  const spacing = width < 600 || low ? 0.07 : 0.13;
  const w = Math.floor(Math.min((width - 2 * margin) / (lanes + (lanes - 1) * spacing), height / (low ? 4.6 : 7.2)));
  const h = Math.round(w * ASPECT);
  const pitch = Math.min((width - 2 * margin - w) / (lanes - 1), w * 1.28);
  const left = (width - w - pitch * (lanes - 1)) / 2;
  const first = left + (lanes - COLUMNS) * pitch;
  const scale = width < 600 ? 1.15 : low ? 0.85 : 0.68;
  const small = { w: w * scale, h: h * scale };
  const pad = low ? 6 : Math.max(10, w * 0.14);
  const top = low ? pad : small.h + 2 * pad;
  const fan = low ? { x: 0, y: 6 } : { x: small.w * 0.2, y: 0 };
  const stock = { x: left, y: pad, w: small.w + 4 * fan.x, h: small.h + 4 * fan.y };
  const right = first + pitch * (COLUMNS - 1) + w;
  const runStep = width < 600 ? small.w * 0.5 : small.w * 1.1;
  const runsTop = stock.h + 44;
  return {
    low,
    w,
    h,
    scale,
    fan,
    stock,
    strip: (w * STRIP[faceKind(w)]) / 100,
    /** @type {Box[]} */
    columns: Array.from({ length: COLUMNS }, (_, i) => ({ x: first + i * pitch, y: top, w, h: height - top - 4 })),
    /** @type {Box[]} */
    runs: Array.from({ length: RUNS }, (_, i) =>
      low
        ? { x: left, y: runsTop + (i * (height - runsTop - small.h - pad)) / (RUNS - 1), ...small }
        : { x: right - small.w - (RUNS - 1 - i) * runStep, y: pad, ...small },
    ),
  };
}

/**
 * Each card's place in a column, and how much of a covered one shows. A tall column squeezes its face-down cards
 * first, then lets its last card hang over the edge, and only then squeezes the face-up ones.
 * @param {Layout} layout @param {number} column @param {CardView[]} cards
 */
export function fanOut(layout, column, cards) {
  const { w, h, strip } = layout;
  const box = layout.columns[column];
  const down = cards.filter((card) => !card.face).length;
  const covered = Math.max(0, cards.length - down - 1);
  // Below a large index the card is blank for a while, which a finger can use.
  const loose = faceKind(w) === "large" ? w * (layout.low ? 0.46 : 0.55) : strip;
  const downStep = Math.min(Math.max(6, w * 0.11), Math.max(3, (box.h - h - covered * strip) / (down || 1)));
  const room = box.h - down * downStep;
  const last = layout.low ? Math.max(h * 0.5, Math.min(h, room - covered * READABLE)) : h;
  const step = Math.min(loose, (room - last) / (covered || 1));
  const places = cards.map((_, i) => ({
    x: box.x,
    y: box.y + Math.min(i, down) * downStep + Math.max(0, i - down) * step,
  }));
  return { places, step, cramped: step < Math.min(READABLE, strip) };
}

/**
 * A cramped column opened out: its face-up cards run down several strips, side by side.
 * @param {Layout} layout @param {number} column @param {number} count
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
