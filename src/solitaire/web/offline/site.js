// What only the static site's table page does: fetch the game, show the last table at once, and store the whole site.

import { wouldOpen } from "../app/address.js";
import { pause } from "../app/api.js";
import { boot, root } from "../app/boot.js";
import { byId } from "../app/dom.js";
import { warn } from "../app/messages.js";
import { showLoading, storage } from "../host/client.js";
import { watchStorage } from "../host/keeping.js";
import { watchForTrouble } from "../host/troubles.js";
import { recall, remember } from "./memory.js";
import { ask } from "./orders.js";
import { followWorker, holdUpdates, takeWaitingUpdate, VERSION } from "./updates.js";

const ENLISTING = 10_000;
const RETRY = 2000;
const LONGEST_RETRY = 60_000;
const NOT_KEPT = "This browser will not store the site, so it needs a connection to open";

/** The service worker API, which is missing over plain HTTP and in some private windows. @type {ServiceWorkerContainer | undefined} */
const serviceWorker = navigator.serviceWorker;

/** Get ready for the first request. @param {Parts} parts */
export async function prepare(parts) {
  const { session } = parts;
  watchForTrouble(parts);
  session.on("state", (state, { action }) => action !== "recall" && rememberTable(state));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && session.state) rememberTable({ ...session.state, elapsed: session.clock.elapsed });
  });
  if (!serviceWorker) return showProgress("Starting…");
  serviceWorker.addEventListener("controllerchange", () => followWorker(session));
  if (serviceWorker.controller) {
    await takeWaitingUpdate().catch(() => {});
    followWorker(session);
    const { version, state } = recall(`table ${boot.game}`) ?? {};
    // Another version's table may have another shape.
    if (version === VERSION && wouldOpen(state)) session.recall(state);
  } else await enlist(serviceWorker, session);
  if (!session.state && serviceWorker.controller) await store("play", showDownload);
  showProgress("Starting…");
  holdUpdates(parts);
}

/** Let the service worker take control before any large file is asked for. @param {ServiceWorkerContainer} container @param {Parts["session"]} session */
async function enlist(container, session) {
  const control = new Promise((resolve) => container.addEventListener("controllerchange", resolve));
  const enlisted = container.register(new URL("sw.js", root)).then(
    (registration) => registration && Promise.all([control, followWorker(session)]),
    () => {},
  );
  await Promise.race([enlisted, pause(ENLISTING)]);
}

/** During play, look after the games and store the rest of the site. @param {Parts} parts */
export async function keep(parts) {
  watchStorage(parts);
  const page = document.documentElement.dataset;
  page.offline = "storing";
  const stored = serviceWorker?.controller && (await store("all", ({ share }) => showLoading(share)));
  page.offline = stored ? "ready" : "refused";
  // It is said once, on a visit when nothing else is being said.
  if (stored || recall("told not kept") || !byId("toast").matches(".quiet")) return;
  remember("told not kept", true);
  warn(NOT_KEPT);
}

/** @param {State} state */
function rememberTable(state) {
  if (storage.refused) return;
  remember(`table ${boot.game}`, { version: VERSION, state: { ...state, events: [], said: "" } });
  remember("last game", boot.game);
}

/**
 * Have the service worker store a portion of the site. Polling it also keeps it running.
 * @param {Portion} portion @param {(report: StoreReport) => void} [show] @returns {Promise<boolean>} false if refused
 */
async function store(portion, show) {
  for (let delay = RETRY; ; ) {
    const report = (await ask(serviceWorker?.controller, portion)) ?? { outcome: "cut off", share: 0 };
    if (report.outcome === "stored" || report.outcome === "refused") return report.outcome === "stored";
    show?.(report);
    if (report.outcome === "fetching") continue;
    // The host may have dropped this version for a newer one.
    (await serviceWorker?.getRegistration())?.update().catch(() => {});
    await Promise.race([pause(delay), new Promise((resolve) => addEventListener("online", resolve, { once: true }))]);
    delay = Math.min(delay * 1.5, LONGEST_RETRY);
  }
}

/** @param {StoreReport} report */
function showDownload({ outcome, share, damaged }) {
  if (outcome === "fetching" && !damaged) return showProgress("Fetching the game…", share);
  showProgress("The download broke off. Trying again…", share);
  byId("loading-note").textContent = damaged
    ? `The site’s file ${damaged} is missing or damaged. If this lasts, tell whoever runs the site.`
    : "Check your connection. What has come so far is kept.";
}

/** @param {string} text @param {number} [share] unless there is no telling */
function showProgress(text, share) {
  const bar = byId("loading-bar");
  if (byId("loading-step").textContent !== text) byId("loading-step").textContent = text;
  if (share === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(share));
  byId("loading-note").textContent =
    share === undefined ? "" : `${Math.floor(share * 100)}%. It is fetched once, and then kept on this device.`;
}
