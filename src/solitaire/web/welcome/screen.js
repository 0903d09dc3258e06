// The one screen that a newcomer sees before their first deal: which game, how large the cards, and whether to be taught.

import { button, byId, fill, h } from "../app/dom.js";
import { gettext } from "../app/language.js";
import { settings } from "../app/settings.js";
import { carried, carry } from "../offline/memory.js";
import { languageButton } from "../player/languages.js";
import { measure } from "../slide/layout.js";
import { spiderCards } from "../spider/card-size.js";
import { faceSample } from "../table/art/sample.js";
import { picture, pip } from "../table/art/shapes.js";

/** The games on offer. The first is chosen beforehand. */
export const GAMES = ["spider1", "spider2", "spider4", "slide"];
/** Three columns of cards no wider than this fit a tile. */
const NARROW = 40;
/** The milliseconds after which a screen reader has seen a new live region, and will read what is put there. */
const SETTLING = 800;

/** Each game's name, a few words on it, and the suits of its emblem by rows. @returns {Record<string, [string, string, string[]]>} */
const descriptions = () => ({
  spider1: [gettext("1 suit"), gettext("Easy Spider"), ["S"]],
  spider2: [gettext("2 suits"), gettext("Harder Spider"), ["SH"]],
  spider4: [gettext("4 suits"), gettext("For experts"), ["SH", "DC"]],
  slide: [gettext("Super Slide"), gettext("A quick puzzle"), ["DCH", "SHC", "HDS"]],
});

/** @param {string[]} rows of suits */
function emblem(rows) {
  const step = 84 / Math.max(rows[0].length, 1.3);
  const pips = rows.flatMap((row, down) =>
    [...row].map((suit, across) => {
      const [x, y] = [50 + step * (across - (row.length - 1) / 2), 50 + step * (down - (rows.length - 1) / 2)];
      return `<g fill="${"HD".includes(suit) ? "#c8102e" : "#14181c"}">${pip(suit, x, y, step * 0.88)}</g>`;
    }),
  );
  return h("img", { class: "emblem", src: picture(pips.join(""), 100), alt: "" });
}

/**
 * A radio group whose buttons are tiles.
 * @param {string} name @param {string} question @param {string} chosen
 * @param {[value: string, ...label: import("../app/dom.js").Child[]][]} options
 */
function radioGroup(name, question, chosen, options) {
  const tiles = options.map(([value, ...label]) =>
    h("label", {}, h("input", { type: "radio", name, value, checked: value === chosen }), ...label),
  );
  return h(
    "fieldset",
    { class: `which-${name}`, role: "radiogroup" },
    h("legend", {}, question),
    h("div", {}, ...tiles),
  );
}

/** A few cards, as this screen's table will draw them. @param {string} game @param {Settings["face"]} face */
function sampleOf(game, face) {
  const { clientWidth: width, clientHeight: height } = byId("table");
  if (game === "slide") return faceSample({ ...measure(width, height, 0, face), step: 0 }, settings, [["8H"]]);
  const design = spiderCards(width, height, face);
  const columns = [
    ["9S", "8H"],
    ["6H", "5S"],
    ["3S", "2H"],
  ];
  return faceSample(design, settings, columns.slice(0, design.w > NARROW ? 2 : 3));
}

/** Show the screen until one of its buttons is pressed. @returns {Promise<{game: string, face: Settings["face"], teach: boolean}>} */
export function welcome() {
  const samples = { auto: h("span"), large: h("span") };
  function drawSamples() {
    const page = document.documentElement.dataset;
    for (const face of /** @type {const} */ (["auto", "large"])) {
      // Large print's words take some of the table's room.
      page.print = face;
      fill(samples[face], sampleOf(chosenIn(games), face));
    }
    page.print = settings.face;
  }

  // A change of language loads the page again.
  const chosen = carried("welcome") ?? { game: GAMES[0], face: settings.face === "large" ? "large" : "auto" };
  const games = radioGroup(
    "game",
    gettext("Which game?"),
    chosen.game,
    GAMES.map((game) => {
      const [name, note, suits] = descriptions()[game];
      return [game, emblem(suits), h("span", {}, h("b", {}, name), " ", h("small", {}, note))];
    }),
  );
  const faces = radioGroup("face", gettext("Which size of cards?"), chosen.face, [
    ["auto", samples.auto, h("b", {}, gettext("Standard"))],
    ["large", samples.large, h("b", {}, gettext("Large print"))],
  ]);
  /** @param {Element} group */
  const chosenIn = (group) => /** @type {HTMLInputElement} */ (group.querySelector(":checked")).value;

  return new Promise((resolve) => {
    /** @param {boolean} teach */
    function start(teach) {
      resolve({ game: chosenIn(games), face: /** @type {Settings["face"]} */ (chosenIn(faces)), teach });
      removeEventListener("resize", drawSamples);
      screen.remove();
    }
    const title = h("h1", { tabindex: -1 }, gettext("Welcome to Solitaire"));
    const spoken = h("div", { class: "spoken", "aria-live": "polite" });
    const screen = h(
      "div",
      { id: "welcome", role: "main" },
      h(
        "div",
        {},
        title,
        games,
        faces,
        h(
          "div",
          { class: "start" },
          button(gettext("Teach me"), () => start(true)),
          button(gettext("I know the rules"), () => start(false), { class: "accent" }),
        ),
        h("div", { class: "foot" }, languageButton(), h("p", {}, gettext("You can change all this later."))),
        spoken,
      ),
    );
    document.body.prepend(screen);
    drawSamples();
    addEventListener("resize", drawSamples);
    games.addEventListener("change", drawSamples);
    screen.addEventListener("change", () => carry("welcome", { game: chosenIn(games), face: chosenIn(faces) }));
    // The screen comes after the page has loaded, so a screen reader would not tell of it otherwise.
    title.focus();
    setTimeout(() => fill(spoken, gettext("Choose a game and a size of cards. Press Tab to begin.")), SETTLING);
  });
}
