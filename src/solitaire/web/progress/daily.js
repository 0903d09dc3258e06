// The daily deal, whose seed is the local date: a calendar and a streak.

import { causeOf } from "../app/api.js";
import { leavingButton, openDialog, topDialog } from "../app/dialog.js";
import { button, fill, h } from "../app/dom.js";
import { tellFailure } from "../app/failures.js";
import { gettext, ngettext } from "../app/language.js";
import { waitFor } from "../app/waits.js";
import { dateWords, isoDate } from "../app/words.js";
import { lossWarning } from "../play/difficulty.js";
import { fetchStatistics, outcomeName } from "./statistics.js";

/** @type {Record<string, string>} */
const SIGNS = { won: " ✓", retry: " ✓", lost: " ×", playing: " …" };
/** @type {Intl.Locale & {getWeekInfo?: () => {firstDay: number}}} */
const REGION = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
/** The day on which a week begins there, from 1 for Monday to 7. Not every browser tells. */
const FIRST_DAY = REGION.getWeekInfo?.().firstDay ?? 1;
/** Some week. 2024 began on a Monday. */
const WEEK = Array.from({ length: 7 }, (_, i) => new Date(2024, 0, FIRST_DAY + i));

/** @param {import("../app/actions.js").Actions} actions */
export async function openDaily(actions) {
  const numbers = await waitFor(gettext("Fetching the calendar…"), fetchStatistics).catch((error) =>
    tellFailure(gettext("No calendar: {cause}", { cause: causeOf(error) }), [
      gettext("Try again"),
      () => openDaily(actions),
    ]),
  );
  // The player may have turned to another dialog meanwhile, or asked twice.
  if (!numbers || topDialog()) return;
  const { daily, dailyStreak } = numbers;
  const today = new Date();
  const month = new Date(today.getFullYear(), today.getMonth());
  const [title, days] = [h("b", { "aria-live": "polite" }), h("div", { class: "calendar" })];

  /** @param {Date} day */
  function dayButton(day) {
    const [outcome, date] = [daily[isoDate(day)], dateWords(day, { dateStyle: "long" })];
    return leavingButton(day.getDate() + (SIGNS[outcome] ?? ""), () => actions.newGame(isoDate(day)), {
      class: outcome,
      disabled: day > today,
      "aria-current": isoDate(day) === isoDate(today) && "date",
      // Translators: a day of the calendar, for screen readers, as in "May 4, 2026, Won".
      "aria-label": outcome ? gettext("{date}, {outcome}", { date, outcome: outcomeName(outcome) }) : date,
    });
  }

  /** @param {number} by */
  function turn(by) {
    month.setMonth(month.getMonth() + by);
    title.textContent = dateWords(month, { month: "long", year: "numeric" });
    /** @param {number} date */
    const day = (date) => new Date(month.getFullYear(), month.getMonth(), date);
    const length = new Date(month.getFullYear(), month.getMonth() + 1, 0).getDate();
    fill(
      days,
      ...WEEK.map((day) => h("small", {}, dateWords(day, { weekday: "short" }))),
      ...Array.from({ length: (month.getDay() + 7 - FIRST_DAY) % 7 }, () => h("span")),
      ...Array.from({ length }, (_, i) => dayButton(day(i + 1))),
    );
  }

  turn(0);
  const [back, on] = [
    button("‹", () => turn(-1), { "aria-label": gettext("Earlier month") }),
    button("›", () => turn(1), { "aria-label": gettext("Later month") }),
  ];
  openDialog(
    gettext("Daily deal"),
    h("div", { class: "row month" }, back, title, on),
    days,
    h("p", {}, ngettext("Streak: {count} day won in a row.", "Streak: {count} days won in a row.", dailyStreak)),
    lossWarning(actions.session.state),
    leavingButton(gettext("Play today's deal"), () => actions.newGame(isoDate(today)), { class: "accent" }),
  );
}
