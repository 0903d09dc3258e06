// A finished game in brief. Its parts have their places from the start, so nothing moves as the figures come.

import { causeOf, pause } from "../app/api.js";
import { boot } from "../app/boot.js";
import { openDialog } from "../app/dialog.js";
import { button, fill, h } from "../app/dom.js";
import { flight, settings } from "../app/settings.js";
import { duration, plural, sentence } from "../app/words.js";
import { openChallenge } from "../challenges/challenge.js";
import { compare } from "../challenges/comparison.js";
import { compareLabel } from "../challenges/words.js";
import { graph } from "../coach/graph.js";
import { scaleOf } from "../coach/scale.js";

/** So that the last cards land first, and whoever goes straight on to New has started no search. In milliseconds. */
const BREATH = 400;

/** In a dialog: at a dead end, or on a table with no room. A friend's game comes first. @param {Parts} parts */
export function openSummary(parts) {
  const { state, signal } = parts.session;
  if (!state || state.challengers.length) return compare(parts);
  const place = h("div", { class: "summary-place" });
  const dialog = openDialog("The game in brief", place);
  const life = new AbortController();
  dialog.addEventListener("close", () => life.abort());
  signal.addEventListener("abort", () => dialog.close());
  summarise(place, parts, state, life.signal);
}

/** @param {HTMLElement} place @param {Parts} parts @param {State} state @param {AbortSignal} signal ends its searches */
export async function summarise(place, parts, state, signal) {
  const { session, family } = parts;
  const scale = scaleOf(family);
  const sketch = h("div");
  const [best, accuracy, advisor] = [h("div", { class: "best" }), h("div", {}, "Accuracy …"), h("div")];
  const time = state.elapsed > 0 && state.node === state.end && h("div", {}, `Time ${duration(state.elapsed)}`);
  const known = !("unknown" in state.view && state.view.unknown);
  /** @param {() => unknown} action */
  const goOn = (action) => {
    place.closest("dialog")?.close();
    action();
  };
  const card = h(
    "section",
    { class: "summary", "aria-label": "Summary", "aria-busy": "true" },
    h("figure", {}, sketch, h("figcaption", {}, scale.name)),
    h("div", { class: "lines" }, best, h("div", { class: "brief" }, accuracy, time), advisor),
    state.challengers.length
      ? button(compareLabel(state.challengers), () => goOn(() => compare(parts)), { class: "accent" })
      : known && button("Challenge a friend", () => goOn(() => openChallenge(state))),
  );
  fill(place, card);

  async function coach() {
    for await (const line of session.search("summary", { aim: settings.aim }, signal)) {
      if ("preparing" in line) continue;
      const share = line.own && line.own < state.moves ? `Your own moves: ${line.own} of ${state.moves}` : "";
      best.textContent = bestWords(line.bests) || share;
      if (line.course) fill(sketch, graph(line.course, scale));
      if (!line.own) accuracy.textContent = "No moves of your own";
      else if (line.course?.accuracy != null) accuracy.textContent = `Accuracy ${Math.round(line.course.accuracy)}`;
    }
  }

  /** @returns {Promise<void>} */
  const askCoach = () =>
    coach().catch((error) => {
      if (signal.aborted) return;
      best.textContent = sentence(causeOf(error));
      fill(accuracy, button("Ask the coach again", askCoach));
    });

  async function playOut() {
    advisor.textContent = "The advisor is playing it…";
    try {
      for await (const line of session.search("advisor", {}, signal)) {
        if (!("preparing" in line)) advisor.textContent = advisorWords(line, family);
      }
    } catch {
      offer("Ask the advisor again");
    }
  }

  /** @param {string} label */
  const offer = (label) => fill(advisor, button(label, playOut));

  // A public server's cores are shared, so there the advisor plays a whole deal only when asked.
  if (known && boot.mode === "public") offer("How did the advisor do?");
  await pause(BREATH + 2 * flight());
  if (signal.aborted) return;
  await askCoach();
  if (known && boot.mode !== "public" && !signal.aborted) await playOut();
  card.ariaBusy = "false";
}

/** @param {Tally} tally @param {Pick<Family, "scored">} family */
function advisorWords({ status, score, moves, finished }, { scored }) {
  if (scored) return `The advisor scored ${score}.`;
  if (status === "won") return `The advisor won in ${plural(moves, "move")}.`;
  return `The advisor lost, with ${finished ? plural(finished, "run") : "no run"}.`;
}

/** @param {Summary["bests"]} bests */
function bestWords(bests) {
  if (bests.includes("first win")) return "Your first win!";
  if (bests.includes("runs")) return "Your most runs yet!";
  return bests.length ? `Your best ${bests.join(" and ")} yet!` : "";
}
