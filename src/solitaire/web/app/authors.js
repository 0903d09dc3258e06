// Who made a move. The player's own moves need no mark; any that is played for them says by whom.

/** The same intent, played for the player. @param {Intent} intent @param {Author} author @returns {Intent} */
export const authored = (intent, author) => ({
  ...intent,
  resolve(state) {
    const change = intent.resolve(state);
    return change && typeof change === "object" ? { ...change, author } : change;
  },
});
