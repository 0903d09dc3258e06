// Choosing the language. A globe marks the way, for someone who cannot read the page.

import { boot, isStatic } from "../app/boot.js";
import { openDialog, problemLine } from "../app/dialog.js";
import { button, fill, h, smallPrint } from "../app/dom.js";
import { succeeds } from "../app/failures.js";
import { icon } from "../app/icons.js";
import { gettext, language, PSEUDO } from "../app/language.js";
import { changeSettings, proposeSettings, settings } from "../app/settings.js";
import { waitFor } from "../app/waits.js";
import { storage } from "../host/client.js";
import { fetchLanguage } from "../offline/languages.js";
import { remember } from "../offline/memory.js";

/** A language's name in that language. @param {string} tag */
function ownName(tag) {
  const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** The button that opens the list of languages. It shows the one in use. */
export function languageButton() {
  // Translators: a button. {language} is a language's name for itself, such as "Deutsch".
  const label = gettext("Language: {language}", { language: ownName(language) });
  return button([icon("globe"), label], openLanguages, { class: "language", "aria-haspopup": "dialog" });
}

function openLanguages() {
  const problem = problemLine();
  const tags = boot.languages.filter((tag) => tag !== PSEUDO);
  const chosen = tags.includes(settings.language) ? settings.language : "";
  /** @param {string} tag @param {string} name */
  const option = (tag, name) =>
    button(name, () => (tag === chosen && tag === language ? dialog.close() : choose(tag, problem)), {
      lang: tag || null,
      class: tag === chosen && "accent",
      "aria-current": tag === chosen && "true",
    });
  const named = tags.map((tag) => [tag, ownName(tag)]).sort(([, a], [, b]) => a.localeCompare(b, "en"));
  const dialog = openDialog(
    gettext("Language"),
    h(
      "div",
      { class: "languages" },
      // Translators: the first choice in the list of languages.
      option("", gettext("Same as the browser")),
      ...named.map(([tag, name]) => option(tag, name)),
    ),
    problem,
    smallPrint(gettext("The translations were made by an AI model, and have not been checked by native speakers.")),
  );
}

/** Keep the choice, and load the page again. Every move is stored already. @param {string} tag @param {Element} problem */
async function choose(tag, problem) {
  if (!isStatic) {
    if (await succeeds(proposeSettings({ language: tag }), problem)) location.reload();
  } else if (storage.refused || !remember("can store", true)) {
    fill(problem, gettext("This browser stores nothing for the site, so set the language in the browser itself."));
  } else if (tag && !(await waitFor(gettext("Fetching the language…"), () => fetchLanguage(tag)))) {
    fill(problem, gettext("That language is not on this device yet. Try again when you are online."));
  } else {
    // Python may still be on its way. The change waits in the outbox, and the next page sends it.
    changeSettings({ language: tag });
    location.reload();
  }
}
