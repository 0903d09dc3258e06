// The worker that runs searches, a short turn at a time.

import { download, unpack } from "./python.js";
import { post, RUNTIME, serve, startQuickly } from "./worker.js";

serve(async () => {
  const [python, searches] = await Promise.all([startQuickly({ keeper: false }), download(RUNTIME, "search")]);
  unpack(python, searches);
  const searcher = python
    .pyimport("solitaire.browser.searching")
    .SearchHost((/** @type {string} */ message) => post({ kind: "searched", message }));
  return (/** @type {SearchOrder} */ { turn }) => searcher.take(turn);
});
