// Cards as people type them in a hurry: "3? 9h 8h 7h", "9h8h7h", "9h 8 7" or "9h-7h".

import { SUIT_SYMBOLS } from "../../app/words.js";

/** A face-down card that nobody knows. One that is known stands in brackets, as in a record. */
export const UNKNOWN = "??";

export const RANK_LETTERS = "A23456789TJQK";

const RANK = "10|[2-9ATJQK]";
const SUIT = "[SHDC]";
const WORD = new RegExp(
  [
    "(?<count>\\d)\\?+",
    "(?<marks>\\?+|XX)",
    `[([](?<known>(?:${RANK})${SUIT})[)\\]]`,
    `(?<rank>${RANK})(?<suit>${SUIT})?(?:\\s*[-–]\\s*(?<to>${RANK})(?<toSuit>${SUIT})?)?`,
    "[^\\s,;]+",
  ].join("|"),
  "gu",
);

/** @param {string} word */
export const isFace = (word) => /^[2-9ATJQK][SHDC]$/.test(word);

/** @param {string} word */
export const isFaceDown = (word) => word === UNKNOWN || (/^\(..\)$/.test(word) && isFace(word.slice(1, -1)));

/** @param {string} card */
const plainTen = (card) => card.replace("10", "T");

/**
 * Each card in a record's spelling. Whatever is not a card stays in its place, as it was typed.
 * @param {string} text
 * @param {string} suit for a rank that has none, or "" if it needs one
 * @param {boolean} [carry] a rank with no suit takes that of the card before it
 */
export function readCards(text, suit, carry = false) {
  let plain = text.normalize("NFKC").toUpperCase().replaceAll("\ufe0f", "");
  for (const [letter, symbol] of Object.entries(SUIT_SYMBOLS)) plain = plain.replaceAll(symbol, letter);
  let assumed = suit;
  return [...plain.matchAll(WORD)].flatMap(({ 0: word, groups = {} }) => {
    const { count, marks, known, rank, to = rank } = groups;
    if (count || marks) return Array(count ? Number(count) : marks.length > 2 ? marks.length : 1).fill(UNKNOWN);
    if (known) return `(${plainTen(known)})`;
    const own = groups.suit ?? groups.toSuit ?? assumed;
    if (!rank || !own || (groups.toSuit ?? own) !== own) return word.toLowerCase();
    if (carry) assumed = own;
    const run = RANK_LETTERS.slice(RANK_LETTERS.indexOf(plainTen(to)), RANK_LETTERS.indexOf(plainTen(rank)) + 1);
    return run ? [...run].reverse().map((letter) => letter + own) : word.toLowerCase();
  });
}

/** @param {string} word one that `readCards` left as it was typed */
export function whyUnread(word) {
  const suitless = readCards(word, "H").every(isFace);
  return `“${word}” ${suitless ? `needs a suit, as in ${word}h` : "is not a card, such as 9h or 10s"}`;
}

/** The text that `readCards` reads as these, with room to type on. @param {string[]} words */
export function writeCards(words) {
  const other = words.findIndex((word) => word !== UNKNOWN);
  const down = Math.min(other < 0 ? words.length : other, 9);
  const rest = words
    .slice(down)
    .map((word) => (isFace(word) ? word.replace("T", "10") : word))
    .map((word) => `${word} `);
  return (down ? `${down}? ` : "") + rest.join("").replace(/[SHDC]/g, (suit) => suit.toLowerCase());
}
