// What the page says while it waits for each kind of request.

/**
 * The first pattern that fits a method and path gives the words.
 * @type {[RegExp, string | null][]}
 */
const WORDS = [
  // Nobody waits for these.
  [/^GET \/games\/[^/]+(\/revision)?$|^PUT .*\/clock$|^POST .*\/(think|outlook)$|^POST \/progress\//, null],
  // The session has words for these, which last while it sends them again.
  [/^POST .*\/(open|changes|deal-unknown)$|^POST \/(records|challenges)$/, null],
  // These have a place of their own on the page, which tells how they are getting on.
  [/^POST .*\/(hint|verdict|review|analyse|coach|summary|advisor|ruling)$|^\w+ \/(export|import)$/, null],
  [/^POST .*\/judge$/, "The coach is looking at the move…"],
  [/^POST .*\/frames$/, "Fetching the moves to show…"],
  [/^GET .*\/record$/, "Fetching the record…"],
  [/^GET .*\/tree$/, "Fetching the game's moves…"],
  [/^PUT .*\/bookmarks$/, "Saving the bookmark…"],
  [/^POST .*\/challenge$/, "Making the link…"],
  [/^POST .*\/challenges\//, "Comparing the games…"],
  [/^DELETE \/games\//, "Deleting the game…"],
  [/^GET \/lessons\//, "Fetching the tutorial…"],
  [/^PATCH \/settings$/, "Saving your settings…"],
  [/^GET \/history\//, "Fetching your games…"],
  [/^GET \/(statistics|progress)\//, "Fetching your statistics…"],
  [/^DELETE \/statistics\//, "Resetting the statistics…"],
  [/^POST \/positions\//, "Checking the position…"],
  [/^GET \/practice\//, "Fetching the puzzles…"],
  [/^POST \/practice\/[^/]+$/, "Choosing a puzzle…"],
  [/^POST .*\/table$/, "Playing your move…"],
  [/^POST .*\/clue$/, "Looking for a hint…"],
  [/^\w+ \/share/, "Fetching the invitation…"],
];

/** @param {string} method @param {string} path @returns {string | null} null if the wait is not to be told */
export function waitWords(method, path) {
  const route = `${method} ${path.split("?")[0]}`;
  const found = WORDS.find(([pattern]) => pattern.test(route));
  return found ? found[1] : "Waiting for an answer…";
}
