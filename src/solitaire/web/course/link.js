// The way from a hint, a takeaway, a puzzle or an address into the course, which is loaded when it is first wanted.

import { call } from "../app/api.js";
import { boot } from "../app/boot.js";
import { leavingButton, topDialog } from "../app/dialog.js";
import { loaded } from "../app/failures.js";
import { gettext } from "../app/language.js";
import { quietly } from "../app/waits.js";
import { coursePlace, setEnding } from "./address.js";

/** @type {Promise<Topic[]> | undefined} */
let topics;

/** The lesson with this id, null if the course has none, or undefined if that could not be learnt. @param {string} id */
async function topicOf(id) {
  topics ??= quietly(() => call("GET", `/course/${boot.game}/topics`));
  try {
    return (await topics).find((topic) => topic.id === id) ?? null;
  } catch {
    topics = undefined;
  }
}

/**
 * A small button that opens a lesson. It gets the lesson's title as soon as that is known, or hides if there is no such lesson.
 * @param {Parts} parts @param {string} id @param {() => unknown} [back] as for `openLesson`
 */
export function lessonButton(parts, id, back) {
  const element = leavingButton(gettext("Lesson"), () => openLesson(parts, id, back), { class: "lesson-link" });
  topicOf(id).then((topic) => {
    if (topic) element.textContent = gettext("Lesson: {title}", { title: topic.title });
    element.hidden = topic === null;
  });
  return element;
}

/** @param {Parts} parts @param {() => unknown} [back] */
async function visit(parts, back) {
  const { Visit } = await loaded(import("./visit.js"));
  return Visit.of(parts, back);
}

/**
 * Open a lesson. Leaving it returns to the game, or to its review, as it was.
 * @param {Parts} parts @param {string} id @param {() => unknown} [back] then brings back anything else that was on show
 */
export const openLesson = async (parts, id, back) => (await visit(parts, back)).takeLesson(id);

/** Open the list of lessons. @param {Parts} parts */
export const openCourse = async (parts) => (await visit(parts)).listLessons();

/** Open the part of the course that the address names, once the game behind it is open. @param {Parts} parts */
export function followCourseAddress(parts) {
  const { session, modes } = parts;
  async function follow() {
    const place = coursePlace();
    if (!place) return;
    const visiting = await visit(parts);
    if (place.part === "lesson") await visiting.takeLesson(place.lesson);
    else await (place.part === "course" ? visiting.listLessons() : visiting.followModelGame());
    if (modes.current.name !== "course") setEnding("");
  }
  session.on("state", (_, { action }) => {
    if ((action === "open" || action === "reopen") && modes.current.name !== "course") follow();
  });
  addEventListener("hashchange", async () => {
    if (location.hash && session.state) follow();
    else if (!location.hash && modes.current.name === "course") {
      topDialog()?.close();
      (await visit(parts)).leave();
    }
  });
}
