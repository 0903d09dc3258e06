// Where Super Slide's grid, arrows, stock, score and messages go on a table of any size.

import { settings } from "../app/settings.js";
import { footOf, mirror } from "../table/places.js";
import { ASPECT } from "../table/stage.js";

const SIDE = 4;
const TOUCH = 44;
const STRIP = 54;
const LOW_STOCK = { least: 76, most: 130 };
const LEAST_RAIL = 150;
/** What an ending leaves of the messages' place: two lines and their buttons. */
const SHORT_MESSAGE = 96;

/** @typedef {ReturnType<typeof measure>} SlideLayout */

/**
 * Score and messages take a rail at the side of a wide table, and the foot of any other.
 * @param {number} width @param {number} height
 */
export function measure(width, height) {
  const gap = Math.min(width, height) < 500 ? 3 : 9;
  const leastPlay = SIDE * TOUCH + frameOf(gap) + LOW_STOCK.least;
  const railed = width > height * 1.05 && width >= (height < 500 ? leastPlay + LEAST_RAIL + 3 * gap : 700);
  const { play, left, top, panel, message } = (railed ? withRail : withFoot)(width, height, gap);
  const { w, h, lane, grid, low, small, before } = play;
  // Where the stock lies beside the grid, the two change sides. Below it, only the stock and the discards do.
  const flip = mirror(width, settings.stock_right && low);
  const frame = flip({ x: left + before, y: top, ...grid });
  const swap = low ? flip : mirror(2 * frame.x + grid.w, settings.stock_right);
  /** @param {number} column */
  const x = (column) => frame.x + TOUCH + gap + column * (lane + gap);
  /** @param {number} row */
  const y = (row) => top + TOUCH + gap + row * (h + gap);

  /** @type {Record<string, Box>} */
  const targets = {};
  for (let i = 0; i < SIDE; i++) {
    targets[`T${i + 1}`] = { x: x(i), y: top, w: lane, h: TOUCH };
    targets[`B${i + 1}`] = { x: x(i), y: y(SIDE), w: lane, h: TOUCH };
    targets[`L${i + 1}`] = { x: frame.x, y: y(i), w: TOUCH, h };
    targets[`R${i + 1}`] = { x: x(SIDE), y: y(i), w: TOUCH, h };
    for (let j = 0; j < SIDE; j++) targets[`P${i + 1}${j + 1}`] = { x: x(j) + (lane - w) / 2, y: y(i), w, h };
  }
  const below = top + grid.h + gap * 2;
  const stock = low
    ? { x: left + 2, y: top + TOUCH, w: before - 10, h: small.h }
    : { x: left, y: below, w: Math.min((grid.w + small.w) / 2, grid.w - small.w - 92), h: small.h };
  const discards = low
    ? { x: stock.x + stock.w - small.w, y: top + grid.h - TOUCH - small.h, ...small }
    : { x: left + grid.w - small.w, y: below, ...small };
  const note = low
    ? { ...stock, y: stock.y + stock.h, h: discards.y - stock.y - stock.h }
    : { ...stock, x: stock.x + stock.w, w: discards.x - stock.x - stock.w };
  // The ending lies over all of what the hand has done with: the stock where there is room, and else the score.
  // With neither below the grid, it takes the messages' place.
  const spared = low ? 0 : Math.min(message.h + gap, SHORT_MESSAGE);
  const foot = railed ? top + play.size.h + gap / 2 : message.y + message.h - spared;
  const head = low ? foot : below - gap;
  const ending = !railed
    ? { ...message, y: head, h: foot - head }
    : low
      ? { ...panel, y: top, h: panel.h > STRIP ? panel.h : grid.h / 2 + STRIP }
      : { ...frame, x: frame.x - gap, w: frame.w + 2 * gap, y: head, h: foot - head };
  return {
    w,
    h,
    small,
    scale: small.w / w,
    targets,
    stock: swap(stock),
    discards: swap(discards),
    note: swap(note),
    panel: flip(panel),
    message: flip(message),
    ending: flip(ending),
  };
}

/** What the arrows and gaps add to the grid's cards. @param {number} gap */
const frameOf = (gap) => 2 * TOUCH + (SIDE + 1) * gap;

/**
 * The largest grid that fits, with its stock below it or, if that is `low`, beside it.
 * @param {number} width @param {number} height @param {number} gap
 */
function fit(width, height, gap) {
  const frame = frameOf(gap);
  /** @param {number} across @param {number} down */
  const widest = (across, down) => Math.floor(Math.min((across - frame) / SIDE, down / ASPECT, 150));
  const above = widest(width, (height - frame - 2 * gap) / (SIDE + 0.9));
  const beside = widest(width - LOW_STOCK.least, (height - frame) / SIDE);
  const low = height < 500 && beside > above;
  const w = Math.max(20, low ? beside : above);
  const h = Math.round(w * ASPECT);
  const lane = Math.max(w, TOUCH);
  const grid = { w: SIDE * lane + frame, h: SIDE * h + frame };
  const before = low ? Math.min(LOW_STOCK.most, width - grid.w) : 0;
  const scale = low ? Math.min(1.25, (before * 0.68) / w) : 0.9;
  const small = { w: w * scale, h: h * scale };
  const size = { w: before + grid.w, h: grid.h + (low ? 0 : 2 * gap + small.h) };
  return { w, h, lane, grid, low, small, before, size };
}

/** @param {number} width @param {number} height @param {number} gap */
function withRail(width, height, gap) {
  const play = fit(width - 3 * gap - (height < 500 ? LEAST_RAIL : 290), height - 2 * gap - 2, gap);
  const room = width - play.size.w - 3 * gap;
  // A low rail that is wide enough has the score and the messages side by side.
  const pair = height < 500 && room >= 400;
  const rail = Math.min(room, pair ? 500 : 340);
  const apart = gap + Math.min(20, room - rail);
  const left = Math.min(
    (width - play.size.w) / 2,
    width - play.size.w - apart - rail - Math.max(gap, (room - rail) / 4),
  );
  const top = (height - play.size.h) / 2;
  const box = { x: left + play.size.w + apart, y: top, w: rail, h: play.size.h };
  const score = pair ? { w: rail / 2 - 6, h: box.h } : { h: height < 500 ? STRIP : Math.min(610, box.h - 180) };
  const message = pair
    ? { ...box, x: box.x + rail / 2, w: rail / 2 }
    : { ...box, y: top + score.h + gap, h: Math.min(240, box.h - score.h - gap) };
  if (height < 500) message.y = top + box.h - message.h;
  return { play, left, top, panel: { ...box, ...score }, message };
}

/** The layout with messages at the foot. A short table drops the score's strip. @param {number} width @param {number} height @param {number} gap */
function withFoot(width, height, gap) {
  const message = footOf(width, height);
  const strip = height < 600 || settings.hide_score ? 0 : STRIP;
  const room = message.y - strip - gap;
  const play = fit(width - 2 * gap - 2, room - 2 * gap, gap);
  const [left, top] = [(width - play.size.w) / 2, (room - play.size.h) / 2];
  return { play, left, top, panel: { x: left, y: top + play.size.h + 2 * gap, w: play.size.w, h: strip }, message };
}

/** The move that places a card in a cell. @param {number} cell */
export const cellMove = (cell) => `P${Math.floor(cell / SIDE) + 1}${(cell % SIDE) + 1}`;
