// Draws the pictures on the how-to-play pages with the real cards.
//
// data-cards lists piles parted by spaces, and a pile's cards parted by commas. "??" is a face-down card, "__" an
// empty place, and anything that is not a card is shown as a sign. A card followed by ! is marked.

import { backImage } from "../table/art/backs.js";
import { faceImage } from "../table/art/faces.js";
import { byId, fill, h } from "./dom.js";
import { settings } from "./settings.js";

/** @param {string} word */
function card(word) {
  if (word === "__") return h("i");
  if (word === "??") return h("img", { src: backImage(settings.back), alt: "", class: "down" });
  if (!/^[A2-9TJQK][SHDC]!?$/.test(word)) return h("b", {}, word);
  const src = faceImage(word.slice(0, 2), "full", settings.four_colour);
  return h("img", { src, alt: "", class: word.endsWith("!") && "marked" });
}

for (const picture of document.querySelectorAll("[data-cards]")) {
  const piles = (picture.getAttribute("data-cards") ?? "").split(" ");
  picture.ariaHidden = "true";
  fill(picture, ...piles.map((pile) => h("div", {}, ...pile.split(",").map(card))));
}
byId("no-pictures").remove();
