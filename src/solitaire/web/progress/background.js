// Coaching finished games while the player does something else. Nothing of it shows until the statistics or the puzzles are opened.

import { stream } from "../app/api.js";
import { boot } from "../app/boot.js";

const INTERVAL = 20_000;
/** In the background only this many recent games are coached, so that a long history does not drain a battery. */
const LATEST = 30;
const JUST_ENDED = 3;

/** @type {AbortController | null} */
let running = null;
/** @type {Promise<void> | null} */
let lastGames = null;
/** A game may have been finished since the last look. */
let due = true;

/** @param {import("../app/session.js").Session} session */
export function coachInBackground(session) {
  session.on("state", (state, { fresh }) => {
    due ||= fresh || state.result !== null;
  });
  setInterval(() => {
    if (!due || running || session.connection !== "live" || !document.hasFocus()) return;
    // Nobody asked, so a failure is not told. The next finished game brings another try.
    coachFinished(() => {}, { latest: LATEST }).catch(() => {});
  }, INTERVAL);
}

/** Coach the games that have only just ended, if that is still to do. Callers share one run. */
export function coachLastGames() {
  lastGames ??= coachFinished(() => {}, { latest: JUST_ENDED }).finally(() => {
    // Older games may be waiting too.
    [lastGames, due] = [null, true];
  });
  return lastGames;
}

/**
 * Coach the finished games that have not been coached, cancelling any such run that is under way.
 * @param {(left: number) => unknown} each called after each game
 * @param {{latest?: number, signal?: AbortSignal}} options
 */
export async function coachFinished(each, { latest, signal }) {
  running?.abort();
  const work = new AbortController();
  [running, due] = [work, false];
  signal?.addEventListener("abort", () => work.abort());
  try {
    for await (const line of stream(`/progress/${boot.game}`, { latest }, work.signal)) {
      await each(line.left);
    }
  } catch (error) {
    if (!work.signal.aborted) throw error;
    due = true;
  } finally {
    if (running === work) running = null;
  }
}
