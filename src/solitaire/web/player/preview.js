// A preview of the cards, at the size and with the face that this screen's table gives them.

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

/** A back and a short column, which follow the settings for as long as they are on the page. */
export function cardPreview() {
  const element = h("div", { class: "card-preview" });
  const draw = () => fill(element, cardSample(tableCards(settings), settings));
  draw();
  previews.set(element, draw);
  return element;
}
