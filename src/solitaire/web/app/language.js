// Words for players, in their language. docs/internals/messages.md says how to write a message.
//
// The catalog comes after the modules have run, so a message is looked up when it is wanted, never at the top of one.

import { boot } from "./boot.js";

const [ENGLISH, PSEUDO] = ["en", "en-XA"];
/** Joins a context to its message, as in gettext's own catalogs. */
const CONTEXT = "\u0004";

/** @typedef {Record<string, string | number>} Places */

/** The first of the browser's languages that the site has, with or without its region. */
export let language =
  navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => boot.languages.includes(tag)) ?? ENGLISH;
/** By the English message. One with plural forms has them by `Intl`'s names. @type {Record<string, string | Record<string, string>>} */
let catalog = {};

export const isEnglish = () => language === ENGLISH;

/** If the catalog cannot be fetched, the page is in English. */
export async function loadLanguage() {
  if (language === ENGLISH || language === PSEUDO) return;
  try {
    catalog = await (await fetch(new URL(`../locale/${language}.json`, import.meta.url))).json();
    document.documentElement.lang = language;
  } catch {
    language = ENGLISH;
  }
}

/** @param {string} message @param {Places} [places] */
export const gettext = (message, places) => filled(catalog[message] ?? message, places);

/** For a message whose English alone does not say what it means. @param {string} context @param {string} message @param {Places} [places] */
export const pgettext = (context, message, places) => filled(catalog[context + CONTEXT + message] ?? message, places);

/**
 * The form for this count, which fills the place `{count}`.
 * @param {string} singular @param {string} plural @param {number} count @param {Places} [places]
 */
export function ngettext(singular, plural, count, places) {
  const forms = /** @type {Record<string, string> | undefined} */ (catalog[singular]);
  const form = forms?.[new Intl.PluralRules(language).select(count)] ?? (count === 1 ? singular : plural);
  return filled(form, { count, ...places });
}

/** @param {unknown} message @param {Places} [places] */
function filled(message, places = {}) {
  const text = String(message).replace(/\{(\w+)\}/g, (_, name) => places[name].toLocaleString(language));
  return language === PSEUDO ? `⟦${text}⟧` : text;
}
