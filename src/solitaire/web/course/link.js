// The way from a hint, a takeaway or a puzzle to its lesson.

import { call } from "../app/api.js";
import { boot } from "../app/boot.js";
import { leavingButton, openDialog } from "../app/dialog.js";
import { h } from "../app/dom.js";
import { gettext } from "../app/language.js";
import { quietly } from "../app/waits.js";

/** @type {Promise<Topic[]> | undefined} */
let topics;

/** The lesson with this id, if it can be fetched. @param {string} id */
async function topicOf(id) {
  topics ??= quietly(() => call("GET", `/course/${boot.game}/topics`));
  const fetched = await topics.catch(() => (topics = undefined));
  return fetched?.find((topic) => topic.id === id);
}

/** A small button that opens a lesson. It gets the lesson's title as soon as that is known. @param {Parts} parts @param {string} id */
export function lessonButton(parts, id) {
  const element = leavingButton(gettext("Lesson"), () => openLesson(parts, id), { class: "lesson-link" });
  topicOf(id).then((topic) => topic && element.replaceChildren(gettext("Lesson: {title}", { title: topic.title })));
  return element;
}

/** Open a lesson. Leaving it returns to the game, or to its review, as it was. @param {Parts} _parts @param {string} id */
export async function openLesson(_parts, id) {
  const topic = await topicOf(id);
  if (topic) openDialog(topic.title, h("p", {}, topic.rule));
}
