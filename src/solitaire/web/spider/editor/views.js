// Views and marks that the editor builds itself, without the service.

import { COLUMNS } from "../layout.js";
import { isFace, RANK_LETTERS } from "./typing.js";

/** More than a pile can hold, so that a card keeps its id while other piles change. */
const PILE = 10_000;

/** A position being set up. @param {string[][]} columns @param {number} deals @param {string} finished @returns {SpiderView} */
export function draftView(columns, deals, finished) {
  const cards = columns.map((words, column) =>
    words.map((word, i) => ({ id: column * PILE + i, face: isFace(word) ? word : null })),
  );
  return {
    columns: cards,
    stock: Array.from({ length: deals * COLUMNS }, (_, i) => (COLUMNS + 1) * PILE - deals * COLUMNS + i),
    runs: [...finished].map((suit, run) =>
      [...RANK_LETTERS].reverse().map((rank, i) => ({ id: (COLUMNS + 1 + run) * PILE + i, face: rank + suit })),
    ),
    // No card is dimmed, and none has anywhere to go.
    grabs: Object.fromEntries(cards.flat().map(({ id }) => [id, { moves: {}, best: null, needs: "" }])),
    stacks: {},
    blocked: "",
    dealRefusal: null,
    unseen: {},
    hasOutlook: false,
    waiting: [],
    unknown: 0,
  };
}

/** @param {SpiderView} view @param {Map<number, string>} faces by card @returns {SpiderView} */
export const withFaces = (view, faces) => ({
  ...view,
  columns: view.columns.map((cards) => cards.map(({ id, face }) => ({ id, face: faces.get(id) ?? face }))),
});

/** The cards that show any of these faces, to be marked as wrong. @param {SpiderView} view @param {(face: string) => boolean} wrong @returns {Mark} */
export const markWrong = (view, wrong) =>
  mark(
    view.columns.flat().flatMap(({ id, face }) => (face && wrong(face) ? id : [])),
    "",
    "played",
  );

/** @param {number[]} cards @param {number | ""} column @param {Mark["tone"]} tone @returns {Mark} */
export const mark = (cards, column, tone) => ({ cards, target: column, tone, move: "", text: "" });
