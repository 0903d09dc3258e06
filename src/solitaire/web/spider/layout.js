// Where Spider's piles and cards go on a table of any size.

import { settings } from "../app/settings.js";
import { headOf } from "../table/arrows.js";
import { ASPECT } from "../table/art/design.js";
import { faintStrip } from "../table/known.js";
import { endingShows, footOf, lowest, mirror } from "../table/places.js";
import { largeWords, rem } from "../table/text-size.js";
import { edgeOf, RAIL_PAD, railOf, spiderCards } from "./card-size.js";

export const COLUMNS = 10;
export const RUNS = 8;
export const DEALS = 5;
const READABLE = 15;
/** The least room for the figure on a squeezed face-down pile. */
const TALLY = 15;
/** What parts a stock at the bottom from anything else that can be pressed. */
const CLEAR = 20;
/** The width of a message on the shelf, in rem. */
const MESSAGE = { least: 37, most: 50 };
/** The least height of a message that scrolls, in rem: two lines and a row of buttons. */
const SCROLLING = 4.8;
/** The modes whose tables are small and whose words are many. */
const WORDY_MODES = ["course", "editing"];
/** The most that a lost game's ending takes of its place. In a narrow one, its title may need two lines. */
const ENDING = { w: 440, h: 126, narrow: 150 };
/** @param {number} width */
const endingHeight = (width) => (width < ENDING.w ? ENDING.narrow : ENDING.h);

/** @typedef {ReturnType<typeof measure>} SpiderLayout */

/** @typedef {ReturnType<typeof spiderCards>} Cards */

/** The height that the deepest column needs above its last card, for every rank to be read. @param {CardView[][]} columns */
export function depthOf(columns) {
  const depths = columns.map((cards) => {
    const up = cards.filter((card) => card.face).length;
    return (up < cards.length ? TALLY : 0) + Math.max(0, up - 1) * READABLE;
  });
  return Math.max(...depths);
}

/**
 * @param {number} width @param {number} height @param {number} claimed the height that a message takes at the foot
 * @param {number} depth see `depthOf`
 */
export function measure(width, height, claimed, depth) {
  const cards = spiderCards(width, height, settings.face);
  const { w, h } = cards;
  const low = railOf(width, height) > 0;
  const { first, pitch, top, scale, fan, ...boxes } = (low ? withRail : withShelf)(width, height, cards);
  const mirrored = settings.stock_below || settings.stock_right;
  const flip = mirror(width, mirrored);
  const { nook, aside, note } = boxes;
  const floor = boxes.foot.y + boxes.foot.h;
  const spare = floor - top - h - depth - 4;
  const foot = endingShows() ? boxes.foot : footFor(boxes.foot, spare, aside, low);
  /** The height that a message leaves to the columns. @param {number} taken */
  const above = (taken) => (taken && foot !== nook ? Math.min(floor, foot.y + foot.h - taken - 4) : floor) - top;
  // Columns keep out of the messages' usual place for as long as that costs them no legibility.
  const kept = Math.max(claimed, nook ? 0 : Math.min(foot.h, width > 700 || height < 520 ? 76 : 132));
  const area = flip({ x: first, y: top, w: pitch * (COLUMNS - 1) + w, h: floor - top });
  const [reach, ease] = [above(claimed), above(kept)];
  return {
    ...cards,
    scale,
    fan,
    mirrored,
    /** The height that a column may stretch into. */
    ease: ease - (endingShows() ? endingHeight(area.w) : 0),
    /** How much of its last card a column must show. Only over the table's own edge can the rest hang. */
    tail: low && reach === area.h ? Math.min(h, cards.strip + 2 * headOf(w).half) : h,
    downStep: h > w * ASPECT + 1 ? Math.min(cards.step * 0.8, height / 26) : Math.max(7, w * 0.14),
    columns: Array.from({ length: COLUMNS }, (_, i) => ({ x: area.x + i * pitch, y: top, w, h: reach })),
    stock: flip(boxes.stock),
    note: flip(note),
    runs: boxes.runs.map(flip),
    nook: Boolean(nook),
    foot: flip(foot),
    message: flip(nook && !claimed ? nook : lowest(foot, kept)),
    ending: { ...area, h: ease },
    /** On a low table, all of the rail but the stock and the foundations. */
    rail: low && nook ? flip({ ...nook, y: Math.min(nook.y, note.y), h: nook.h + note.h }) : null,
  };
}

/**
 * The room for a message. In large words or on a low table, it scrolls sooner than squeeze the ranks.
 * @param {Box} foot @param {number} spare the height that the columns can do without
 * @param {Box | null} aside a narrower place that costs them less @param {boolean} low
 */
function footFor(foot, spare, aside, low) {
  if (!low && !largeWords()) return foot;
  const least = SCROLLING * rem();
  // On a low table the choice goes by the mode and not by the cards, so that buttons stay put from move to move.
  const beside = low ? !WORDY_MODES.includes(document.documentElement.dataset.mode ?? "") : spare < least;
  return beside && aside ? aside : lowest(foot, Math.min(foot.h, Math.max(spare, least)));
}

/**
 * Below the columns, unless their cards reach that far. In a rail it may lie over the count of deals, which are used up.
 * @param {SpiderLayout} layout @param {Point[]} cards
 */
export function endingPlace({ ending, message, rail, w, h }, cards) {
  const [middle, top] = [ending.x + ending.w / 2, ending.y + ending.h - endingHeight(ending.w)];
  const covered = cards.some(({ x, y }) => y + h > top && Math.abs(x + w / 2 - middle) < (ENDING.w + w) / 2);
  return covered ? (rail ?? message) : ending;
}

/** The foundations, in a row. @param {Box} last @param {number} step */
const runsTo = (last, step) => Array.from({ length: RUNS }, (_, i) => ({ ...last, x: last.x - (RUNS - 1 - i) * step }));

/**
 * Stock and foundations lie on a shelf, above the columns or below everything. Messages go between them if they fit.
 * @param {number} width @param {number} height @param {Cards} cards
 */
function withShelf(width, height, { w, h }) {
  const narrow = width < 600;
  const below = settings.stock_below;
  const pitch = Math.min((width - 2 * edgeOf(width) - w) / (COLUMNS - 1), w * 1.28);
  const first = (width - w - pitch * (COLUMNS - 1)) / 2;
  const scale = narrow ? Math.min(1, Math.max(44, height / 10) / h) : 0.68;
  const pad = narrow ? 6 : 12;
  const under = settings.buttons_below ? CLEAR - 4 : pad + 2;
  const small = { y: below ? height - under - h * scale : pad, w: w * scale, h: h * scale };
  const fan = small.w * (narrow ? 0.28 : 0.2);
  const inset = Math.max(first, 8);
  const stock = { ...small, x: inset, w: small.w + (DEALS - 1) * fan };
  const note = { ...small, x: stock.x + stock.w + 10, w: Math.min(6.4 * rem(), width * 0.33) };
  const last = { ...small, x: width - inset - small.w };
  const free = note.x + note.w;
  const room = last.x - free - pad;
  const shelved = small.h >= 70 && room - (RUNS - 1) * fan >= MESSAGE.least * rem();
  const step = shelved ? Math.max(fan, (room - MESSAGE.most * rem()) / (RUNS - 1)) : room / (RUNS - 1);
  const runs = runsTo(last, Math.min(step, small.w * 1.1));
  const nook = shelved ? { ...small, x: free, w: runs[0].x - free - pad } : null;
  const top = (below ? 0 : pad + small.h) + pad / 2 + rem() + 2;
  const foot = footOf(width, below ? small.y - CLEAR : height - 4, top + h + 50);
  // On a shelf below, only the stock is played, so a message may lie over the rest.
  const beside = { x: note.x, y: 0, w: width - 4 - note.x, h: small.y + small.h + 4 };
  const aside = below ? lowest(beside, SCROLLING * rem()) : null;
  return { first, pitch, top, scale, fan, stock, note, runs, nook, foot, aside };
}

/**
 * A low table gives its whole height to the columns. Stock, foundations and messages share a rail at their side.
 * @param {number} width @param {number} height @param {Cards} cards
 */
function withRail(width, height, { w, h }) {
  const [pad, rail, below] = [RAIL_PAD, railOf(width, height), settings.stock_below];
  const across = width - rail - 3 * pad;
  const scale = rail / (largeWords() ? 6 : 4) / w;
  const small = { y: below ? height - pad - h * scale : pad, w: w * scale, h: h * scale };
  const fan = small.w * 0.13;
  const stock = { ...small, x: pad, w: small.w + (DEALS - 1) * fan };
  const line = Math.max(CLEAR + 4, 1.3 * rem());
  const note = { x: pad, y: below ? stock.y - line : stock.y + stock.h, w: rail, h: line };
  const runs = runsTo({ ...small, x: pad + rail - small.w }, small.w * 0.17);
  const nook = { x: pad, y: below ? pad : note.y + line, w: rail, h: height - small.h - line - 2 * pad };
  const [first, pitch, top] = [rail + 2 * pad, (across - w) / (COLUMNS - 1), rem() + 2];
  const foot = { ...footOf(width, height - 4, top + h + 50), x: first, w: across };
  return { first, pitch, top, scale, fan, stock, note, runs, nook, foot, aside: nook };
}

/**
 * Each card's place in a column, and how much of a covered one shows. As a column grows, it first closes up its
 * face-down cards, and then its face-up ones as far as their indexes. Then it takes the messages' usual place, piles its
 * face-down cards, and lets its last card hang over the edge. Only then do the indexes shrink. Face-down cards too close
 * to count by eye are `counted` in a figure. Those that show a `faint` index keep the room for it as long as they can.
 * @param {SpiderLayout} layout @param {number} column @param {CardView[]} cards @param {boolean} [faint]
 */
export function fanOut(layout, column, cards, faint = false) {
  const { w, h, strip, ease, tail } = layout;
  const box = layout.columns[column];
  const down = cards.filter((card) => !card.face).length;
  const covered = Math.max(0, cards.length - down - 1);
  const countable = Math.max(6, w * 0.08);
  /** What is left for each face-down card. @param {number} height @param {number} step */
  const left = (height, step) => Math.max(TALLY, height - h - covered * step) / (down || 1);
  const downStep = Math.min(
    Math.max(layout.downStep, faint ? faintStrip(w) : 0),
    Math.max(left(ease, layout.step), Math.min(faint ? faintStrip(w) : countable, left(box.h, strip))),
  );
  /** What is left for each covered face-up card. @param {number} height */
  const each = (height) => (height - down * downStep) / (covered || 1);
  const step = Math.max(0, Math.min(layout.step, Math.max(each(ease - h), Math.min(strip, each(box.h - tail)))));
  const places = cards.map((_, i) => ({
    x: box.x,
    y: box.y + Math.min(i, down) * downStep + Math.max(0, i - down) * step,
  }));
  return {
    places,
    step,
    downStep,
    cramped: step < Math.min(READABLE, strip),
    counted: downStep < countable ? down : 0,
  };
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
