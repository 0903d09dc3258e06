// Requests that must outlive their page, as fetch's `keepalive` ones do. A worker ends with its page, so they are noted
// until they are answered, and the next page sends what is left. The latest for each address stands for the earlier.

import { scoped } from "../app/boot.js";

/** @typedef {{method: string, path: string, body: string}} Note */

const KEY = scoped("outbox");

/** @param {(notes: Note[]) => Note[]} [change] @returns {Note[]} */
function notes(change) {
  try {
    const noted = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    if (change) localStorage.setItem(KEY, JSON.stringify(change(noted)));
    return [...noted];
  } catch {
    // Where storage is refused or full, the request itself says so.
    return [];
  }
}

export const leftUnanswered = () => notes();

/** @param {Note} note @param {Promise<Response>} answer */
export async function keepUntilAnswered(note, answer) {
  notes((noted) => [...noted.filter(({ path }) => path !== note.path), note]);
  const response = await answer;
  notes((noted) => noted.filter(({ path, body }) => path !== note.path || body !== note.body));
  return response;
}
