// Choosing how the game looks. The board beside it is the live preview.

import { allModes, THEME_NAMES, WARDROBE } from "../../game/site-api.js";
import { progress } from "../campaign/progress.js";
import { totalStars } from "../campaign/stars.js";
import { priceOf } from "../campaign/unlocks.js";
import { themePicture } from "../classic/pictures.js";
import { chosenLooks, remember, settings, useActivitysLooks } from "../settings/settings.js";
import { choose, openPanel, refreshPanel } from "../shell/dialog/dialog.js";
import { gallery } from "../shell/dialog/gallery.js";
import { hook } from "../shell/site.js";
import { nameOf, t } from "../text/later/text.js";
import { dressPicture } from "./pictures.js";

export function open() {
  const render = () => [
    rail("skin", WARDROBE.skin, "three small"),
    rail("board", WARDROBE.board, ""),
    rail("food", ["", ...WARDROBE.food], "three small framed low"),
    themes(),
  ];
  openPanel({ title: () => t("wardrobe"), shape: "sheet", render });
}

/** @param {import("../campaign/unlocks.js").Slot} slot @param {readonly string[]} names @param {string} layout */
function rail(slot, names, layout) {
  const stars = totalStars(progress());
  const exhibits = names.map((value) => {
    const price = priceOf(slot, value);
    const lock = price > stars ? { price: `★ ${price}`, reason: t("needsStars", { price, stars }) } : undefined;
    const name = value ? nameOf(value) : t("inSeason");
    return { value, name, line: nameOf(`${value || "inSeason"}Line`), picture: dressPicture(slot, value), lock };
  });
  /** @param {string} value */
  const wear = (value) => {
    // Under a level's own board the choice would not show.
    if (slot === "board") useActivitysLooks({});
    choose(slot, value);
  };
  const starsEarned = slot === "skin" ? t("starsEarned", { stars }) : undefined;
  return gallery({
    legend: t(`${slot}Rail`),
    remark: isGardenShown() ? starsEarned : t("showsInGarden"),
    name: slot,
    exhibits,
    chosen: chosenLooks()[slot],
    choose: wear,
    layout,
  });
}

const isGardenShown = () => (chosenLooks().theme || hook.position?.rules.theme) === "jade";

function themes() {
  const own = allModes().find(({ name }) => name === settings().mode)?.theme ?? "jade";
  const exhibits = ["", ...THEME_NAMES].map((value) => ({
    value,
    name: value ? nameOf(value === "jade" ? "garden" : value) : t("automatic"),
    line: nameOf(`${value || "automatic"}Look`),
    picture: themePicture(value || own),
  }));
  /** @param {string} theme */
  const wear = (theme) => {
    remember({ theme });
    refreshPanel();
  };
  return gallery({
    legend: t("theme"),
    name: "theme",
    exhibits,
    chosen: chosenLooks().theme,
    choose: wear,
    layout: "framed",
  });
}
