// Fountains of cards for a win. They rise from both lower corners and pass in front of the ending, which stays in reach.

import { h } from "../app/dom.js";
import { flight, settings } from "../app/settings.js";
import { faceImage } from "./art/faces.js";

const CARDS = 52;
const STEPS = 16;

/** @param {HTMLElement} felt @returns {() => void} a way to end it early */
export function celebrate(felt) {
  if (!flight()) return () => {};
  const { clientWidth: width, clientHeight: height } = felt;
  const fountain = h("div", { class: "fountain", "aria-hidden": "true" });
  felt.append(fountain);
  const flights = Array.from({ length: CARDS }, (_, i) => {
    const face = "A23456789TJQK"[i % 13] + "SHCD"[i % 4];
    const card = h("img", { src: faceImage(face, "full", settings.four_colour), alt: "" });
    fountain.append(card);
    const side = i % 2 ? 1 : -1;
    const [from, reach] = [-side * width * 0.5, side * width * (0.65 + 0.35 * Math.sin(i * 2.4))];
    const rise = height * (0.85 + Math.random() * 0.25);
    const frames = Array.from({ length: STEPS + 1 }, (_, step) => {
      const t = step / STEPS;
      return { transform: `translate(${from + reach * t}px, ${-4 * rise * t * (1 - t)}px) rotate(${reach * t}deg)` };
    });
    return card.animate(frames, { duration: 2200, delay: 500 + i * 45 }).finished;
  });
  const end = () => fountain.remove();
  Promise.allSettled(flights).then(end);
  return end;
}
