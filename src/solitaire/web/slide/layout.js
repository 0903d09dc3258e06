// Where Super Slide's grid, arrows, stock and score go on a table of any size.

import { ASPECT } from "../table/stage.js";

export const SIDE = 4;
const TOUCH = 44;
const STRIP = 62;

/** @typedef {ReturnType<typeof measure>} Layout */

/**
 * The stock lies below the grid, except on a table too low for that. The score is a panel at the side, or a strip
 * along the bottom of a narrow table.
 * @param {number} width @param {number} height
 */
export function measure(width, height) {
  const low = height < 500 && width > height * 1.3;
  const narrow = !low && (width < 700 || width < height * 0.95);
  const gap = low || width < 500 ? 3 : 9;
  const pad = gap + 1;
  const frame = 2 * TOUCH + 5 * gap;
  const panelWidth = narrow ? 0 : low ? Math.min(250, width * 0.3) : 280;
  const tall = (height - frame - 2 * pad - (low ? 0 : gap * 2) - (narrow ? STRIP : 0)) / (SIDE + (low ? 0 : 0.9));
  const wide = (width - frame - 2 * pad - (narrow ? 0 : panelWidth + 40) - (low ? 130 : 0)) / SIDE;
  const w = Math.max(24, Math.floor(Math.min(tall / ASPECT, wide, 150)));
  const h = Math.round(w * ASPECT);
  const scale = low ? 1.25 : 0.9;
  const small = { w: w * scale, h: h * scale };
  const lane = Math.max(w, low ? TOUCH : 0);
  const grid = { w: SIDE * lane + frame, h: SIDE * h + frame };
  const before = low ? 130 : 0;
  const centred = (width - grid.w) / 2;
  const left = narrow
    ? centred
    : Math.min(
        Math.max(centred, before),
        (width - grid.w - panelWidth - 30 + before) / 2 + 120,
        width - grid.w - panelWidth - 30,
      );
  const used = grid.h + (low ? 0 : gap * 2 + small.h) + (narrow ? STRIP : 0);
  const top = Math.max(pad, (height - used) / 2);
  /** @param {number} column */
  const x = (column) => left + TOUCH + gap + column * (lane + gap);
  /** @param {number} row */
  const y = (row) => top + TOUCH + gap + row * (h + gap);

  /** @type {Record<string, Box>} */
  const targets = {};
  for (let i = 0; i < SIDE; i++) {
    targets[`T${i + 1}`] = { x: x(i), y: top, w: lane, h: TOUCH };
    targets[`B${i + 1}`] = { x: x(i), y: y(SIDE), w: lane, h: TOUCH };
    targets[`L${i + 1}`] = { x: left, y: y(i), w: TOUCH, h };
    targets[`R${i + 1}`] = { x: x(SIDE), y: y(i), w: TOUCH, h };
    for (let j = 0; j < SIDE; j++) targets[`P${i + 1}${j + 1}`] = { x: x(j) + (lane - w) / 2, y: y(i), w, h };
  }
  const below = top + grid.h + gap * 2;
  const stock = low
    ? { x: left - before + 6, y: top + TOUCH, w: before - 22, h: small.h }
    : { x: left, y: below, w: (grid.w + small.w) / 2, h: small.h };
  const discards = low
    ? { x: stock.x + stock.w - small.w, y: top + grid.h - TOUCH - small.h, ...small }
    : { x: left + grid.w - small.w, y: below, ...small };
  const panel = narrow
    ? { x: Math.max(8, left), y: height - STRIP, w: width - 2 * Math.max(8, left), h: STRIP - 4 }
    : { x: left + grid.w + (low ? 14 : 28), y: top, w: panelWidth, h: low ? grid.h : Math.min(grid.h, 610) };
  return { low, narrow, w, h, scale, small, targets, stock, discards, panel, width, centre: { x: x(2), y: y(2) } };
}

/** The move that places a card in a cell. @param {number} cell */
export const cellMove = (cell) => `P${Math.floor(cell / SIDE) + 1}${(cell % SIDE) + 1}`;
