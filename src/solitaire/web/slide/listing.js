// Super Slide's row in the game picker, which every game's page shows.

import { gettext } from "../app/language.js";

/** @returns {Listing} */
export const listing = () => ({
  games: [{ id: "slide", name: gettext("Super Slide"), note: gettext("Line up three of a rank") }],
  rule: {
    game: "slide-gaps",
    label: gettext("Allow gaps in a set"),
    note: gettext("In Super Slide, any three cells of a line"),
    playWith: gettext("Press here to play with gaps"),
    playWithout: gettext("Press here to play without gaps"),
  },
});
