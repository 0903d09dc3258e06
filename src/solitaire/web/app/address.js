// The address bar: which game an address opens, and which address a game has.

import { boot } from "./settings.js";

/** @param {State} state */
export const addressOf = (state) =>
  state.origin === "played" && state.seed
    ? `/${state.game}?seed=${encodeURIComponent(state.seed)}`
    : `/${state.game}?game=${state.id}`;

/** The record rides after the #, where length is no trouble to servers. @param {string} record */
export const positionLink = (record) => `${location.origin}/${boot.game}#record=${encodeURIComponent(record)}`;

/**
 * Open what the address names. If that is refused, the last game opens instead and the reason is returned.
 * @param {import("./session.js").Session} session
 */
export async function openAddress(session) {
  const query = new URLSearchParams(location.search);
  const record = new URLSearchParams(location.hash.slice(1)).get("record");
  const [named, seed] = [query.get("game"), query.get("seed")];
  /** @param {string} id */
  const resume = (id) => session.open(`/games/${encodeURIComponent(id)}/open`);
  // A reload shows the same game even if it is finished; a link to a finished deal starts it afresh.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const reloaded = visit?.type !== "navigate" && history.state?.id;
  if (record) await session.open("/records", new Blob([record]));
  else if (reloaded && (await resume(reloaded))) return "";
  else if (named) await resume(named);
  else if (seed) await session.open("/open", { game: boot.game, seed });
  const reason = session.state ? "" : session.lastRefusal;
  if (!session.state) await session.open("/open", { game: boot.game });
  return reason;
}
