// Leading a player from a Safari tab, whose storage is deleted after a week away, to an app on the home screen.

import { openDialog } from "../app/dialog.js";
import { button, h } from "../app/dom.js";
import { say } from "../app/messages.js";
import { exportControls, openData } from "../player/data.js";
import { isIos } from "./device.js";

/** @param {() => unknown} answered called if the player answers, either way */
export function offerHomeScreen(answered) {
  const showHow = () => {
    answered();
    openHomeScreenSteps();
  };
  const text = isIos() ? "Keep your games on the Home Screen." : "Keep your games in the Dock.";
  say(text, {
    detail: "Safari may delete them after a week away.",
    offers: [
      ["Show me how", showHow],
      ["Not now", answered],
    ],
  });
}

export function openHomeScreenSteps() {
  const [why, add, open] = isIos()
    ? [
        "This browser may delete a site’s games after seven days without a visit. An app on the Home Screen is spared that, but it starts empty, so take your games along.",
        "Tap the browser’s Share button, which may be in its menu, and then “Add to Home Screen”.",
        "Open Solitaire from the Home Screen, tap “Bring my games”, and import that file.",
      ]
    : [
        "Safari may delete a site’s games after seven days without a visit. An app in the Dock is spared that, but it starts empty, so take your games along.",
        "In Safari’s File menu, choose “Add to Dock”. That needs macOS 14.",
        "Open Solitaire from the Dock, choose “Bring my games”, and import that file.",
      ];
  const first = h("li", {}, h("p", {}, "Save your games as a file."));
  const dialog = openDialog(
    "Keep your games",
    h("p", {}, why),
    h("ol", {}, first, h("li", {}, h("p", {}, add)), h("li", {}, h("p", {}, open))),
    h("p", {}, h("small", {}, "You can import later too, with “Export or import” in the menu.")),
    button("Done", () => dialog.close()),
  );
  first.append(...exportControls(dialog));
}

/** For the app's first start. */
export function offerToBringGames() {
  say("Played in the browser before?", {
    detail: "This app starts empty. Export your games there, and import them here.",
    offers: [["Bring my games", openData]],
    closable: true,
  });
}
