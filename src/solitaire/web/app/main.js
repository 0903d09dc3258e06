// Puts the page together.

import { Ending } from "../panels/ending.js";
import { openMenu, openPicker } from "../panels/menu.js";
import { acceptDroppedRecords } from "../panels/records.js";
import { Study } from "../study/panel.js";
import { soundEvents, soundRefusal } from "../table/sounds.js";
import { Actions } from "./actions.js";
import { addressOf, openAddress } from "./address.js";
import { Coach } from "./coach.js";
import { byId } from "./dom.js";
import { Lesson } from "./lesson.js";
import { announce, hush, say, warn } from "./messages.js";
import { Runner } from "./runner.js";
import { Session } from "./session.js";
import { boot, settings } from "./settings.js";
import { bindShortcuts, listShortcuts } from "./shortcuts.js";
import { keepToolbar } from "./toolbar.js";

const NOT_SAVED = 507;
/** @type {Record<string, string>} */
const SPOKEN = { undo: "Undone.", goto: "Moved to another position.", elsewhere: "Played in another window." };

const familyName = document.documentElement.dataset.family ?? "";
/** @type {Family} */
const family = await import(`../${familyName}/index.js`);
const session = new Session(boot.mode === "public" ? 5000 : 700);
/** @type {Table} */
const table = family.createTable(byId("table"), (intent) => (lesson.active ? lesson : actions).submit(intent));
const runner = new Runner(session, table);
const actions = new Actions(session, runner);
const lesson = new Lesson(table, familyName, () => table.show(session.view, { fresh: true, resumed: true }));
const study = new Study(session, table, family, actions);
const ending = new Ending(family, actions, () => study.offerReview());
const coach = new Coach(session, table, runner, () => lesson.active || ending.showDeadEnd());

session.on("input", () => {
  lesson.end();
  table.point([]);
  if (session.state) table.show(session.view);
});

session.on("state", (state, { fresh, action }) => {
  if (state.game !== boot.game) return location.assign(`/${state.game}?game=${state.id}`);
  if (fresh) history.replaceState({ id: state.id }, "", addressOf(state));
  lesson.end();
  table.point([]);
  table.show(session.view, { events: state.events, fresh, resumed: state.moves > 0 });
  soundEvents(state);
  if (state.note && fresh) say(state.note, { stay: true });
  else if (!runner.running) announce(state.said || SPOKEN[action] || "");
  ending.follow(state, state.events.length > 0);
});

session.on("refusal", (text, status) => {
  if (session.state) table.show(session.view);
  soundRefusal();
  warn(status === NOT_SAVED ? `That was not saved: ${text}` : text, { stay: status === NOT_SAVED });
});

session.on("link", (online) => {
  document.body.classList.toggle("offline", !online);
  if (online) say("Connected again.");
  else warn("The server cannot be reached.", { detail: "Your game carries on when it is back.", stay: true });
});

const parts = { session, actions, coach, study, lesson, family };
/** @type {Record<string, () => unknown>} */
const buttons = {
  new: () => actions.deal(),
  undo: () => actions.undo(),
  redo: () => actions.redo(),
  hint: () => lesson.active || coach.hint(),
  finish: () => coach.finish(),
  picker: openPicker,
  more: () => openMenu(parts),
  "study-toggle": () => study.toggle(),
};
for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
byId("finish").hidden = !family.autoFinish;

bindShortcuts(table, {
  u: buttons.undo,
  z: buttons.undo,
  y: buttons.redo,
  h: buttons.hint,
  n: buttons.new,
  a: buttons.finish,
  s: () => study.toggle(),
  g: () => coach.accept(),
  w: () => (runner.running ? runner.stop() : coach.watch()),
  "?": () => listShortcuts(family),
  escape() {
    runner.stop();
    lesson.end();
    ending.hide();
    table.point([]);
    hush();
  },
});
keepToolbar(session);
acceptDroppedRecords(actions);
addEventListener("hashchange", () => location.hash.startsWith("#record=") && location.reload());

const trouble = (await openAddress(session)) || boot.notice;
const taught = settings[/** @type {"taught_spider"} */ (`taught_${familyName}`)];
if (trouble) warn(trouble, { stay: true });
else if (!taught && session.state && !session.state.started && !session.state.note) lesson.offer(family.lessonOffer);
