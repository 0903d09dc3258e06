// Where Super Slide's grid, arrows, stock, score and messages go on a table of any size.

import { settings } from "../app/settings.js";
import { ASPECT, cardDesign } from "../table/art/design.js";
import { footOf, lowest, mirror } from "../table/places.js";
import { rem } from "../table/text-size.js";

const SIDE = 4;
const TOUCH = 44;
/** The heights of the score's strip, in rem: the total and the sums; each rank too; and the marks to reach as well. */
const STRIP = { line: 2, ranks: 4.3, grades: 6.4 };
/** A card narrower than this shows only its rank, and may be squatter to be wider. */
const SQUAT = { under: 84, aspect: 1.15 };
const LOW_STOCK = { least: 76, most: 130 };
const LEAST_RAIL = 150;
/** What an ending leaves of the messages' place: two lines and their buttons. */
const SHORT_MESSAGE = 96;

/** @typedef {ReturnType<typeof measure>} SlideLayout */

/**
 * Score and messages take a rail at the side of a wide table, and the foot of any other.
 * @param {number} width @param {number} height @param {number} claimed the height that a message takes at the foot
 * @param {Settings["face"]} [face]
 */
export function measure(width, height, claimed, face = settings.face) {
  const gap = Math.min(width, height) < 500 ? 3 : 9;
  const leastPlay = SIDE * TOUCH + frameOf(gap) + LOW_STOCK.least;
  const railed = width > height * 1.05 && width >= (height < 500 ? leastPlay + LEAST_RAIL + 3 * gap : 700);
  const { play, left, top, panel, message, foot } = (railed ? withRail : withFoot)(width, height, gap, claimed);
  const { w, h, lane, grid, low, small, before } = play;
  // Where the stock lies beside the grid, the two change sides. Below it, only the stock and the discards do.
  const right = settings.stock_below || settings.stock_right;
  const flip = mirror(width, right && low);
  const frame = flip({ x: left + before, y: top, ...grid });
  const swap = low ? flip : mirror(2 * frame.x + grid.w, right);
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
  const [upper, lower] = [top + TOUCH / 2, top + grid.h - TOUCH / 2 - small.h];
  const stock = low
    ? { x: left + 2, y: settings.stock_below ? lower : upper, w: before - 10, h: small.h }
    : { x: left, y: below, w: Math.min((grid.w + small.w) / 2, grid.w - small.w - 7.4 * rem()), h: small.h };
  stock.w = Math.max(stock.w, small.w);
  const discards = low
    ? { x: stock.x + stock.w - small.w, y: settings.stock_below ? upper : lower, ...small }
    : { x: left + grid.w - small.w, y: below, ...small };
  const note = low
    ? { x: stock.x - 4, y: upper + small.h, w: stock.w + 8, h: lower - upper - small.h }
    : { ...stock, x: stock.x + stock.w, w: discards.x - stock.x - stock.w };
  // The ending lies over all of what the hand has done with: the stock where there is room, and else the score.
  // With neither below the grid, it takes the messages' place.
  const spared = low ? 0 : Math.min(message.h + gap, SHORT_MESSAGE);
  const floor = railed ? top + play.size.h + gap / 2 : message.y + message.h - spared;
  const head = low ? floor : below - gap;
  const ending = !railed
    ? { ...message, y: head, h: floor - head }
    : low
      ? { ...panel, y: top, h: Math.max(panel.h, grid.h) }
      : { ...frame, x: frame.x - gap, w: frame.w + 2 * gap, y: head, h: floor - head };
  return {
    ...cardDesign(w, h, face, "rank"),
    small,
    scale: small.w / w,
    targets,
    stock: swap(stock),
    discards: swap(discards),
    note: swap(note),
    panel: flip(panel),
    nook: railed,
    foot: flip(foot),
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
  /** @param {number} across the room for the grid @param {number} down the room for one card */
  function largest(across, down) {
    const widest = Math.max(down / ASPECT, Math.min(down / SQUAT.aspect, SQUAT.under - 1), TOUCH);
    const w = Math.max(20, Math.floor(Math.min((across - frame) / SIDE, widest, 150)));
    return { w, h: Math.max(23, Math.floor(Math.min(w * ASPECT, down))) };
  }
  const above = largest(width, (height - frame - 2 * gap) / (SIDE + 0.9));
  const beside = largest(width - LOW_STOCK.least, (height - frame) / SIDE);
  const low = height < 500 && beside.w * beside.h >= above.w * above.h;
  const { w, h } = low ? beside : above;
  const lane = Math.max(w, TOUCH);
  const grid = { w: SIDE * lane + frame, h: SIDE * h + frame };
  const before = low ? Math.min(LOW_STOCK.most, width - grid.w) : 0;
  const scale = low ? Math.min(1.25, (before * 0.68) / w) : 0.9;
  const small = { w: w * scale, h: h * scale };
  const size = { w: before + grid.w, h: grid.h + (low ? 0 : 2 * gap + small.h) };
  return { w, h, lane, grid, low, small, before, size };
}

/**
 * A long message takes height from the score on a tall rail, and goes under everything on a low one.
 * @param {number} width @param {number} whole the table's height @param {number} gap @param {number} claimed
 */
function withRail(width, whole, gap, claimed) {
  const tall = whole >= 500;
  const height = tall || !claimed ? whole : whole - claimed - 4;
  const play = fit(width - 3 * gap - (tall ? 290 : LEAST_RAIL), height - 2 * gap - 2, gap);
  const room = width - play.size.w - 3 * gap;
  // A low rail that is wide enough has the score and the messages side by side.
  const pair = !tall && room >= 380;
  const rail = Math.min(room, pair ? 500 : 23 * rem());
  const apart = gap + Math.min(20, room - rail);
  const left = Math.min(
    (width - play.size.w) / 2,
    width - play.size.w - apart - rail - Math.max(gap, (room - rail) / 4),
  );
  const top = (height - play.size.h) / 2;
  const box = { x: left + play.size.w + apart, y: top, w: rail, h: play.size.h };
  if (tall) {
    const panel = { ...box, h: Math.min(610, box.h - Math.max(180, claimed + gap)) };
    const message = { ...box, y: top + panel.h + gap, h: Math.max(claimed, Math.min(240, box.h - panel.h - gap)) };
    return { play, left, top, panel, message, foot: lowest(box, box.h - STRIP.grades * rem() - gap) };
  }
  const foot = footOf(width, whole - 4, frameOf(gap) + SIDE * 24);
  const panel = pair ? { ...box, w: rail / 2 - 6 } : { ...box, h: STRIP.ranks * rem() };
  const nook = pair ? { ...box, x: box.x + rail / 2, w: rail / 2 } : lowest(box, box.h - panel.h - gap);
  return { play, left, top, panel, message: claimed ? lowest(foot, claimed) : nook, foot };
}

/**
 * The layout with messages at the foot. The score's strip is as full as the grid can afford.
 * @param {number} width @param {number} height @param {number} gap @param {number} claimed
 */
function withFoot(width, height, gap, claimed) {
  const foot = footOf(width, height - 4, frameOf(gap) + SIDE * 26 + STRIP.line * rem());
  const message = lowest(foot, Math.min(foot.h, Math.max(claimed, width > 700 || height < 520 ? 76 : 116)));
  const afforded =
    message.y >= 500 + STRIP.grades * rem() ? "grades" : message.y >= 320 + STRIP.ranks * rem() ? "ranks" : "line";
  const strip = settings.hide_score ? 0 : STRIP[afforded] * rem();
  const room = message.y - strip - gap;
  const play = fit(width - 2 * gap - 2, room - 2 * gap, gap);
  const [left, top] = [(width - play.size.w) / 2, (room - play.size.h) / 2];
  const across = width < 500 ? message : { x: left, w: play.size.w };
  return { play, left, top, panel: { ...across, y: top + play.size.h + 2 * gap, h: strip }, message, foot };
}

/** The move that places a card in a cell. @param {number} cell */
export const cellMove = (cell) => `P${Math.floor(cell / SIDE) + 1}${(cell % SIDE) + 1}`;
