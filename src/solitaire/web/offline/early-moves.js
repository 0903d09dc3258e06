// Moves that are made before Python is up. Each is written down until it is sent, when the outbox takes over, so that
// a reload neither loses it nor plays it twice. Only a move that is written down is drawn as done.

import { boot } from "../app/boot.js";
import { gettext } from "../app/language.js";
import { warn } from "../app/messages.js";
import { UNSTORED } from "./hold.js";
import { recall, remember } from "./memory.js";

/**
 * @typedef {object} EarlyMove
 * @property {Draft} draft
 * @property {boolean} seen it was made on cards that were on show, so it means those cards wherever they then lie
 */
/** @typedef {Pick<State, "id" | "seed" | "revision"> & {moves: (EarlyMove | null)[]}} EarlyMoves null for input that depends on a card yet to be turned */

/**
 * Write down early moves from now on, and return the function that queues those of the last visit again.
 * @param {Parts} parts
 */
export function keepEarlyMoves({ session, table, modes }) {
  /** @type {`early moves ${string}`} */
  const name = `early moves ${boot.game}`;
  /** @type {EarlyMoves | null} */
  const left = recall(name);
  /** @type {WeakMap<Intent, EarlyMove | null>} */
  const early = new WeakMap();
  let written = false;

  /** @param {Intent[]} intents */
  function write(intents) {
    const moves = intents.map((intent) => early.get(intent)).filter((move) => move !== undefined);
    if (!session.state || !(moves.length || written)) return false;
    const { id, seed, revision } = session.state;
    written = moves.length > 0;
    return remember(name, written ? { id, seed, revision, moves } : null);
  }

  /** @param {Intent} intent @param {State} state @returns {EarlyMove | null} */
  function describe(intent, state) {
    const ahead = session.unsent;
    const later = { ...state, moves: state.moves + ahead.length, canRedo: state.canRedo || session.rewinding };
    const onShow = ahead.every(({ preview }) => preview) && intent.resolve({ ...later, view: session.view });
    if (onShow && typeof onShow === "object") return { draft: onShow, seen: true };
    const draft = intent.resolve(later);
    return draft && typeof draft === "object" ? { draft, seen: false } : null;
  }

  /** @param {EarlyMove} move @returns {Intent} */
  const intentOf = ({ draft, seen }) =>
    seen && draft.action === "play" && draft.move ? table.intent(draft.move) : { resolve: () => draft };

  /** @param {Intent} intent @param {EarlyMove | null} move */
  function take(intent, move) {
    const taken = { ...intent, preview: move?.seen ? (intent.preview ?? intentOf(move).preview) : undefined };
    early.set(taken, move);
    if (!write([...session.unsent, taken])) taken.preview = undefined;
    return taken;
  }

  session.takeEarly = (intent, state) => {
    // With nothing ahead of it, a move is judged at once.
    const judged = session.unsent.length ? undefined : intent.resolve(state);
    if (judged === null || typeof judged === "string") return judged;
    const move = describe(intent, state);
    // Someone who sees nothing happen presses again.
    const unseen = session.unsent.filter(({ preview }) => !preview).map((ahead) => early.get(ahead)?.draft.move);
    if (move?.draft.move && unseen.includes(move.draft.move))
      return gettext("That move is already waiting for the game to start.");
    return take(intent, move);
  };
  session.on("state", () => write(session.unsent));
  addEventListener("beforeunload", (event) => {
    if (session.unsent.some((intent) => early.get(intent) === null)) event.preventDefault();
  });

  return function resume() {
    const { state } = session;
    if (!left || !state) return;
    if (left.id === UNSTORED ? left.seed !== state.seed : left.id !== state.id) return;
    remember(name, null);
    const lost = left.revision === state.revision ? left.moves.indexOf(null) : 0;
    for (const move of lost < 0 ? left.moves : left.moves.slice(0, lost)) {
      if (move) modes.tell((mode) => mode.submit(intentOf(move)));
    }
    if (lost >= 0) session.idle().then(() => warn(gettext("Not all the moves that were waiting could be played.")));
  };
}
