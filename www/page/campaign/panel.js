// The level picker: four seasons of nine.

import { h, nameTwists, say, wordsOf } from "../../game/site-api.js";
import { fromText } from "../editor/maze.js";
import { thumbnail } from "../editor/picture.js";
import { closeAndPlay, openPanel } from "../shell/dialog/dialog.js";
import { pictureButton } from "../shell/dialog/gallery.js";
import { iconOf, roundButton } from "../shell/dialog/icons.js";
import { stillTheme } from "../shell/pictures/looks.js";
import { button } from "../shell/site.js";
import { tell } from "../shell/toasts.js";
import { language, t } from "../text/later/text.js";
import { nameOfPlayer } from "../versus/activity.js";
import { dressPicture } from "../wardrobe/pictures.js";
import { LEVELS, levelAttributes } from "./levels.js";
import { progress } from "./progress.js";
import { nameReward } from "./rewards.js";
import { LEVELS_IN_SEASON, MOST_STARS, parOf, SEASONS, seasonOf, starsOf, totalStars } from "./stars.js";
import { lockOn, REWARDS, SEASON_PRICES } from "./unlocks.js";

const NUMBERS = LEVELS.map((_, place) => place + 1);

/** @param {{ playAfter?: string }} [wish] A level just cleared: the next one is played, if it is open. */
export function open({ playAfter } = {}) {
  const next = Number(playAfter) + 1;
  if (next <= LEVELS.length && !lockOn(progress(), next)) return playLevel(next);
  openPanel({ title: () => t("campaign"), shape: "wide", render, foot });
  document.querySelector(".levels [autofocus]")?.scrollIntoView({ block: "center" });
  if (next <= LEVELS.length) tell(whyLocked(next));
  else if (playAfter && NUMBERS.every((level) => starsOf(progress(), level))) tell(t("allCleared"));
}

/** @param {number} level */
const playLevel = (level) => closeAndPlay({ kind: "level", id: String(level), attributes: levelAttributes(level) });

/** @param {number} level */
const playWithoutGoal = (level) =>
  closeAndPlay({ kind: "maze", id: String(level), attributes: { level: LEVELS[level - 1].maze, goal: "0" } });

/** The first that is open with fewest stars. */
function levelToPlay() {
  const now = progress();
  const open = NUMBERS.filter((level) => !lockOn(now, level));
  return open.toSorted((a, b) => starsOf(now, a) - starsOf(now, b))[0];
}

/** Empty for one that is open. @param {number} level */
function whyLocked(level) {
  const lock = lockOn(progress(), level);
  if (lock === "stars")
    return t("needsStars", { price: SEASON_PRICES[seasonOf(level)], stars: totalStars(progress()) });
  return lock ? t("needsLevel", { number: level - 1 }) : "";
}

function render() {
  const suggested = levelToPlay();
  return SEASONS.map((name) => season(name, suggested));
}

/** @param {typeof SEASONS[number]} name @param {number} suggested The level that gets the focus. */
function season(name, suggested) {
  const now = progress();
  const levels = NUMBERS.filter((level) => seasonOf(level) === name);
  const stars = levels.reduce((sum, level) => sum + starsOf(now, level), 0);
  const isShut = levels.every((level) => lockOn(now, level));
  const standing = isShut
    ? h("small", {}, iconOf("lock"), t("opensAt", { price: SEASON_PRICES[name] }))
    : h("small", {}, `★ ${stars}/${3 * LEVELS_IN_SEASON}`);
  const section = h(
    "section",
    { class: "season" },
    h("h3", {}, t(name), " ", standing),
    h("ol", { class: "levels" }, ...levels.map((level) => card(level, level === suggested))),
  );
  section.style.setProperty("--ground", stillTheme({ board: name }).board);
  return section;
}

/** What kind of level it is. @param {import("./levels.js").Level} level */
function lineOf({ maze, rival }) {
  const { goal, twists } = fromText(maze).header;
  if (rival) return t("levelDuel", { name: nameOfPlayer(rival) });
  return [nameTwists(language(), wordsOf(twists)), t("foodsEaten", { foods: goal })].filter(Boolean).join(" · ");
}

/** @param {number} level @param {boolean} autofocus */
function card(level, autofocus) {
  const { name, maze, rival } = LEVELS[level - 1];
  const reason = whyLocked(level);
  const stars = starsOf(progress(), level);
  const steps = progress().campaign[level]?.steps;
  const title = `${level}. ${t(name)}`;
  const marks = [1, 2, 3].map((star) => h("i", { class: star <= stars && "earned" }));
  const picture = thumbnail(maze, 280, { board: seasonOf(level) });
  const exhibit = { name: title, line: lineOf(LEVELS[level - 1]), picture };
  const best = !!steps && t("levelBestSteps", { steps, par: parOf(level) });
  const main = pictureButton(exhibit, () => (reason ? tell(reason) : playLevel(level)), best, {
    "data-level": level,
    autofocus,
    "aria-disabled": !!reason && "true",
    "aria-description": reason || undefined,
  });
  main.append(
    reason
      ? h("b", { class: "price" }, iconOf("lock"))
      : h("b", { class: "stars", role: "img", "aria-label": say(language(), "starsOfThree", { stars }) }, ...marks),
  );
  const endless =
    !reason &&
    !rival &&
    roundButton("endless", t("actionOn", { action: t("noGoal"), name: title }), () => playWithoutGoal(level));
  return h("li", {}, main, endless);
}

function foot() {
  const stars = totalStars(progress());
  const reward = REWARDS.find(({ price }) => price > stars);
  const level = levelToPlay();
  return [
    reward && dressPicture(reward.slot, reward.name),
    h(
      "p",
      {},
      h("strong", {}, `★ ${stars}/${MOST_STARS}`),
      " ",
      reward && h("small", {}, t("nextReward", { reward: nameReward(reward), price: reward.price })),
    ),
    button(t("levelTitle", { number: level }), () => playLevel(level), { class: "main" }),
  ];
}
