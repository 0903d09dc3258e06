// A preview of the cards, at the size and with the face that this screen's table gives them.
//
// A page with no table draws Spider's from two modules that need only the art:
//   cardSample(spiderCards(width, height, face), { back: "navy", four_colour: false })
// `cardSample` is in table/art/sample.js and `spiderCards` in spider/card-size.js. Give it the window's size less the bar.

import { fill, h } from "../app/dom.js";
import { onSettings, settings } from "../app/settings.js";
import { cardSample } from "../table/art/sample.js";
import { tableCards } from "../table/stage.js";

/** The previews that may still be on the page, and how to draw each. @type {Map<HTMLElement, () => void>} */
const previews = new Map();

function redraw() {
  for (const [element, draw] of previews) {
    if (element.isConnected) draw();
    else previews.delete(element);
  }
}
onSettings(redraw);
addEventListener("resize", redraw);

/**
 * A back and a short column, which follow the settings for as long as they are on the page.
 * @param {Family} _family the game on the table @param {Partial<Settings>} [overrides]
 */
export function cardPreview(_family, overrides = {}) {
  const element = h("div", { class: "card-preview" });
  function draw() {
    const chosen = { ...settings, ...overrides };
    fill(element, cardSample(tableCards(chosen), chosen));
  }
  draw();
  previews.set(element, draw);
  return element;
}
