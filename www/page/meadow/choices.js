// The way into the meadow, in its own panel and at the head of Versus, and the twists that it can have.

import { h, hintOf, nameTwist, nameTwists, twistTable, wordsOf } from "../../game/site-api.js";
import { rulesIfAny } from "../play/rules.js";
import { bestUnder } from "../records/best.js";
import { settings } from "../settings/settings.js";
import { choose, closeAndPlay } from "../shell/dialog/dialog.js";
import { pictureButton } from "../shell/dialog/gallery.js";
import { pictureOf } from "../shell/dialog/pictures.js";
import { button, game } from "../shell/site.js";
import { store } from "../store/store.js";
import { language, nameOf, t } from "../text/later/text.js";
import { toggled } from "../twists/sets.js";

const SCENE = {
  width: 18,
  height: 6,
  snakes: ["9,1 9,4 3,4", "7,2 2,2 2,0", "13,4 17,4 17,1 15,1", "11,0 13,0 13,2", "0,4 0,5 5,5"],
  foods: "4,0 6,0 11,2 11,3 15,3 12,5 1,3",
};

const mixingTwists = () => twistTable().flatMap(({ name, not_in_meadow }) => (not_in_meadow ? [] : name));

export function meadowChoices() {
  const twists = wordsOf(store.read("choices").meadowTwists).filter((twist) => mixingTwists().includes(twist));
  const attributes = { contest: "meadow", ...(twists.length > 0 && { twists: twists.join(" ") }) };
  const best = bestUnder(rulesIfAny({ ...attributes, speed: settings().speed }));
  const play = () => {
    closeAndPlay({ kind: "meadow", attributes });
    game.start();
  };
  const name = [t("meadow"), nameTwists(language(), twists)].filter(Boolean).join(" · ");
  const exhibit = { name, line: t("meadowLine"), picture: pictureOf(SCENE, 640) };
  const switches = mixingTwists().map((twist) =>
    button(nameTwist(language(), twist), () => choose("meadowTwists", toggled(twists, twist).join(" ")), {
      "aria-pressed": String(twists.includes(twist)),
    }),
  );
  return [
    h("div", { class: "cards wide" }, pictureButton(exhibit, play, best && t("standingBest", best))),
    h("div", { class: "buttons mixes in-threes", role: "group", "aria-label": t("meadowTwists") }, ...switches),
    // The game begins at once, with no card to explain them.
    ...twists.map((twist) => h("p", {}, h("strong", {}, nameTwist(language(), twist)), " ", hintOf(language(), twist))),
    h("details", {}, h("summary", {}, t("otherTwists")), ...misfits()),
  ];
}

/** A line for each reason, with the twists that it keeps out. */
function misfits() {
  const reasons = new Set(twistTable().flatMap(({ not_in_meadow }) => not_in_meadow ?? []));
  return [...reasons].map((reason) => {
    const names = twistTable().flatMap(({ name, not_in_meadow }) =>
      not_in_meadow === reason ? nameTwist(language(), name) : [],
    );
    return h("p", {}, h("strong", {}, names.join(" · ")), " ", nameOf(`misfit_${reason}`));
  });
}
