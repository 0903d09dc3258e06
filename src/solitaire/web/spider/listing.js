// Spider's row in the game picker, which every game's page shows.

import { gettext } from "../app/language.js";

/** @returns {Listing} */
export const listing = () => ({
  title: gettext("Spider"),
  games: [
    { id: "spider1", name: gettext("1 suit"), note: gettext("Easiest") },
    { id: "spider2", name: gettext("2 suits"), note: gettext("Harder") },
    { id: "spider4", name: gettext("4 suits"), note: gettext("For experts") },
  ],
});
