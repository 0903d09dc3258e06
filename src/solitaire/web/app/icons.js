// The icons of the menu and its dialogs. Each is a line drawing on a grid of 24 by 24.

import { svg } from "./dom.js";

const STROKES = {
  back: "M20 12H4M10 6l-6 6 6 6",
  up: "M5 15.5l7-7 7 7",
  restart: "M5 4v5h5M5.3 9A7.7 7.7 0 1 1 4.8 14.5",
  study: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.3 15.3L21 21",
  correct: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  open: "M3 19V5h6l2 3h8v3M3 19l3.5-8H22l-3.5 8z",
  learn: "M2 9.5L12 5l10 4.5L12 14zM6.5 12v5c3 2.5 8 2.5 11 0v-5M22 9.5V15",
  statistics: "M4 20v-7h4v7zM10 20V4h4v16zM16 20V9h4v11z",
  settings: "M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5",
  backup: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  link: "M9.5 14.5l5-5M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  challenge: "M5 21V4h14l-3.5 4.5L19 13H5",
  compare: "M3 6h7v12H3zM14 6h7v12h-7z",
  record: "M5 3h9l5 5v13H5zM9 12h6M9 16h6",
  phone: "M7 2.5h10v19H7zM11 18h2",
  question: "M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0M9.2 9.5c0-3.5 5.6-3.5 5.6 0c0 2-2.8 2-2.8 4M12 17v.1",
  tutorial: "M6 3l13 9-6 1.5L10 20z",
  puzzle: "M4 8h4.5a2.8 2.8 0 1 1 3 0H16v4.5a2.8 2.8 0 1 1 0 3V20H4z",
  watch: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M9.3 12a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0-5.4 0",
  keys: "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14.5h8",
  guide: "M12 6.5C9.5 4.5 6 4.5 3 5v13.5c3-.5 6.5-.5 9 1.5c2.5-2 6-2 9-1.5V5c-3-.5-6.5-.5-9 1.5V20",
  calendar: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
  globe:
    "M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0M3.3 8.5h17.4M3.3 15.5h17.4M12 2.5c-5.5 5-5.5 14 0 19c5.5-5 5.5-14 0-19",
  cards: "M4 7h11v14H4zM9 7V3h11v14h-5",
};

/** @typedef {keyof typeof STROKES} IconName */

/** An icon in the colour of the words beside it. Screen readers pass over it. @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: STROKES[name] }));
