// Keeping the bar's buttons on one row in a language whose words are longer than the English.

import { byId } from "./dom.js";
import { isEnglish } from "./language.js";

/** Each is tighter than the one before. css/frame.css says how. */
const FITS = ["", "small", "small arrows", "small arrows finish", "small arrows finish clock"];

/** @param {HTMLElement} element */
function linesOf(element) {
  const text = new Range();
  text.selectNodeContents(element);
  return text.getClientRects().length;
}

/** Give the bar the loosest fit that holds its buttons and title, now and whenever the window or the figures change. */
export function fitBar() {
  if (isEnglish()) return;
  const bar = /** @type {HTMLElement} */ (byId("more").parentElement);
  const fit = () => {
    for (const name of FITS) {
      bar.dataset.fit = name;
      const boxes = [...bar.querySelectorAll(".actions button")].flatMap((each) => [...each.getClientRects()]);
      const rows = new Set(boxes.map(({ top }) => top));
      if (rows.size <= 1 && bar.scrollWidth <= bar.clientWidth && linesOf(byId("picker")) <= 2) return;
    }
  };
  fit();
  addEventListener("resize", fit);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(/** @type {Element} */ (bar.querySelector(".figures")));
}
