// Taking an update at a quiet moment: as a page opens, or when the player has left every page with nothing under way.
//
// A page that is in use holds a shared lock, and the update takes over only if it finds that free. All pages then reload.

import { pause } from "../app/api.js";
import { scoped } from "../app/boot.js";
import { pending } from "../host/client.js";
import { isHeld } from "./hold.js";
import { ask } from "./orders.js";

/** The folder that this page's files lie in is named after their version. */
export const VERSION = new URL("../..", import.meta.url).pathname.split("/").at(-2);
const TAKING_OVER = 3000;
const LOOK_EVERY = 250;

const { serviceWorker } = navigator;

/** If an update is waiting and no other page is in use, this one reloads before it has started Python. */
export async function takeWaitingUpdate() {
  const registration = await serviceWorker.getRegistration();
  if (await ask(registration?.waiting, "take over")) await pause(TAKING_OVER);
}

/** Reload, into a newer version if the host has one and it comes soon. */
export async function reloadUpdated() {
  const registration = await serviceWorker?.getRegistration().catch(() => {});
  await Promise.race([registration?.update().catch(() => {}), pause(TAKING_OVER)]);
  location.reload();
}

/** Have the service worker control this page, which reloads if it is of another version. @param {Parts["session"]} session */
export async function followWorker(session) {
  const version = await ask((await serviceWorker.ready).active, "claim");
  if (!version || version === VERSION) return;
  while (!isHeld() && session.state && (session.busy || pending())) await pause(LOOK_EVERY);
  location.reload();
  await new Promise(() => {});
}

/** Keep updates away for as long as the page is in use. @param {Parts} parts */
export function holdUpdates({ session, modes }) {
  const quiet = () =>
    document.hidden &&
    !session.busy &&
    !pending() &&
    modes.current.name === "playing" &&
    !document.querySelector("dialog[open]");
  let holding = false;

  async function untilQuiet() {
    while (!quiet()) {
      await new Promise((resolve) => {
        if (document.hidden) setTimeout(resolve, LOOK_EVERY);
        else document.addEventListener("visibilitychange", resolve, { once: true });
      });
    }
  }

  async function hold() {
    if (holding) return;
    holding = true;
    await navigator.locks.request(scoped("in use"), { mode: "shared" }, untilQuiet);
    holding = false;
    if (quiet()) ask((await serviceWorker.getRegistration())?.waiting, "take over");
    else hold();
  }

  hold();
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) return;
    hold();
    followWorker(session);
    // An app on a home screen may go for weeks without loading a page, which is when browsers look.
    (await serviceWorker.getRegistration())?.update().catch(() => {});
  });
}
