// The player's challenges, with where they stand in each.

import { h } from "../../game/site-api.js";
import { rankedFigure } from "../sharing/runs.js";
import { heading } from "../shell/dialog/fields.js";
import { showPanel } from "../shell/navigation.js";
import { endPicture } from "../shell/pictures/games.js";
import { t } from "../text/later/text.js";
import { nameDeal, nameInRow } from "./naming.js";
import { allTables, ownRow, passers } from "./tables.js";

const MOST_PICTURED = 20;

/** @param {import("./tables.js").Challenge} table */
function standingIn(table) {
  const [own, [leader]] = [ownRow(table), table.runs];
  if (table.isGone) return t("challengeGone");
  const lead =
    leader && own?.place !== 1 && t("leads", { name: nameInRow(leader), figure: rankedFigure(leader, table.goal) });
  return [own ? t("placeOf", { ...own, total: table.runs.length }) : t("notPlayedYet"), lead]
    .filter(Boolean)
    .join(" · ");
}

/** @param {import("./tables.js").Challenge} table @param {number} place */
function entry(table, place) {
  const [passer, ...others] = passers(table);
  const news =
    passer && t(others.length ? "passedByMany" : "passedBy", { name: nameInRow(passer), count: others.length });
  const words = h(
    "span",
    {},
    news && h("em", {}, news),
    h("strong", {}, standingIn(table)),
    h("small", {}, nameDeal(table) ?? ""),
  );
  const click = () => showPanel("challenge", table.code);
  return h("li", {}, h("button", { type: "button", click }, place < MOST_PICTURED && endPicture(table.deal), words));
}

/** Those with news come first. */
export function challengeList() {
  const tables = allTables().sort((a, b) => Math.sign(b.passedBy.length) - Math.sign(a.passedBy.length));
  const list = tables.length
    ? h("ul", { class: "challenges" }, ...tables.map(entry))
    : h("small", {}, t("noChallenges"));
  return [heading(t("yourChallenges")), list];
}
