// Making a challenge's link, and handing it over.

import { challengeEnding } from "../app/address.js";
import { call, causeOf } from "../app/api.js";
import { boot } from "../app/boot.js";
import { h } from "../app/dom.js";
import { sentence } from "../app/words.js";
import { recall, remember } from "../offline/memory.js";
import { openDialog, problemLine } from "../panels/dialog.js";
import { shareLink } from "../panels/links.js";

const LONGEST_NAME = 30;

/** @param {State} state @param {string} [title] */
export function openChallenge(state, title = "Challenge a friend") {
  const value = recall("challenger") ?? "";
  const name = h("input", { type: "text", value, maxlength: LONGEST_NAME, autocomplete: "nickname", dir: "auto" });
  const problem = problemLine();
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    try {
      const { code } = await call("POST", `/games/${state.id}/challenge`, { name: name.value });
      if (!dialog.open) return;
      remember("challenger", name.value);
      dialog.close();
      const game = boot.games.find(({ id }) => id === state.game)?.title;
      shareLink(challengeEnding(code), `Can you beat my game of ${game}?`);
    } catch (error) {
      problem.textContent = sentence(causeOf(error));
    }
  }
  const dialog = openDialog(
    title,
    h(
      "form",
      { onsubmit: submit },
      h("p", {}, "Your friend plays the same deal, and only then sees your game beside theirs."),
      h("label", { class: "field" }, "Your name, if you like", name),
      h("p", {}, h("small", {}, "The link holds the deal, your moves, your time and any help that you had.")),
      problem,
      h("button", { type: "submit", class: "accent" }, "share" in navigator ? "Share the link" : "Copy the link"),
    ),
  );
}
