// Games in a few words, for challenges and comparisons.

import { plural } from "../app/words.js";

/** The longest name that fits a small button. */
const BUTTON_NAME = 9;

/** @param {string} name which a challenge may lack */
export const nameOf = (name) => name || "Your friend";

/** A name inside a sentence, where writing that runs the other way must not reorder the rest. @param {string} name */
export const called = (name) => (name ? `\u2068${name}\u2069` : "your friend");

/** The same, to begin a sentence. @param {string} name */
export const subject = (name) => (name ? called(name) : nameOf(name));

/** @param {string[]} challengers */
export const compareLabel = ([first, ...more]) =>
  `Compare with ${more.length ? "friends" : called(first.length > BUTTON_NAME ? "" : first)}`;

/** @param {Conduct} conduct */
export function helpWords({ undo, help }) {
  if (help) return undo ? "Advice and Undo" : "Advice";
  return undo ? "Undo" : "None";
}

/** Who did better, by the replayed moves alone. @param {Comparison} games @param {string} name @param {boolean} scored */
export function verdictOf({ ours: { tally: ours }, theirs: { tally: theirs } }, name, scored) {
  /** @param {number} lead @param {string} deed */
  const ahead = (lead, deed) => `${lead > 0 ? "You" : subject(name)} ${deed}.`;
  /** @param {number} lead @param {string} noun */
  const more = (lead, noun) => plural(Math.abs(lead), `more ${noun}`);
  const [points, runs, cards] = /** @type {const} */ (["score", "finished", "turned"]).map(
    (of) => ours[of] - theirs[of],
  );
  if (scored) return points ? ahead(points, `scored ${more(points, "point")}`) : "A tie.";
  if (ours.status === "won" && theirs.status === "won") {
    return points ? ahead(points, `won in ${plural(Math.abs(points), "move")} fewer`) : "A tie: you both won.";
  }
  if (ours.status === "won" || theirs.status === "won") return ahead(runs, "won");
  if (runs) return ahead(runs, `finished ${more(runs, "run")}`);
  return cards ? ahead(cards, `turned ${more(cards, "card")}`) : "A tie, on runs and cards turned.";
}
