// Choosing how hard the deals are that New gives.

import { openDialog, problemLine } from "../app/dialog.js";
import { button, h, smallPrint } from "../app/dom.js";
import { succeeds } from "../app/failures.js";
import { say } from "../app/messages.js";
import { proposeSettings, settings } from "../app/settings.js";

/** @type {[Settings["difficulty"], string, string][]} */
const CHOICES = [
  ["any", "Any deal", "As the cards fall"],
  ["easy", "Easy", "Among those that fair play wins most often"],
  ["medium", "Medium", "Neither kind nor cruel"],
  ["hard", "Hard", "Among those that fair play wins least often"],
];
const NOTE = "New keeps to your choice. Chosen deals can all be won, and have statistics of their own.";

/** @param {import("../app/actions.js").Actions} actions */
export function openDifficulty(actions) {
  const problem = problemLine();

  /** Save the choice and deal, or only offer to deal if a game is under way. @param {Settings["difficulty"]} difficulty */
  async function choose(difficulty) {
    if (!(await succeeds(proposeSettings({ difficulty }), problem)) || !dialog.open) return;
    dialog.close();
    const news = `New gives ${difficulty === "any" ? "any deal" : `${difficulty} deals`} from now on.`;
    if (actions.session.state?.ticking)
      say(news, { offers: [["Deal one now", () => actions.newGame()]], closable: true });
    else if (await actions.newGame()) say(news);
  }

  const buttons = CHOICES.map(([difficulty, name, note]) =>
    button([name, " ", h("small", {}, note)], () => choose(difficulty), {
      "aria-current": settings.difficulty === difficulty && "true",
    }),
  );
  const dialog = openDialog(
    "Difficulty",
    h("div", { class: "menu single explained" }, ...buttons),
    problem,
    smallPrint(NOTE),
  );
}
