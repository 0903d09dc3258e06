// The worker that runs searches, a short turn at a time.

import { addSearches, startPython } from "./python.js";
import { post, RUNTIME, serve } from "./worker.js";

serve(async () => {
  const python = await startPython(RUNTIME);
  await addSearches(python, RUNTIME);
  const searcher = python
    .pyimport("solitaire.browser.searching")
    .SearchHost((/** @type {string} */ message) => post({ kind: "searched", message }));
  return (/** @type {SearchOrder} */ { turn }) => searcher.take(turn);
});
