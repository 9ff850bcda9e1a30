// The site's words and buttons on the card that ends a game.

import { todays } from "./activities/daily.js";
import { play, playing, summaryOfPlay } from "./activities/director.js";
import { KINDS, racing, viewing } from "./activities/kinds.js";
import { dateOf } from "./content/daily.js";
import { showPanel } from "./navigation.js";
import { COURSE_NAMES } from "./progress/medals.js";
import { starsLacking } from "./progress/unlocks.js";
import { shareChallenge, shareDailyResult, shareReplay } from "./share.js";
import { button, game, hook, onRendered } from "./site.js";
import { coursesPlayed, progress, store } from "./store/store.js";
import { t } from "./text/text.js";
import { newBestTime } from "./timer.js";
import { complain, tell } from "./toasts.js";

/** @typedef {import("./activities/common.js").ResultButton} ResultButton */

const REWIND_MS = 3000;

const isAlone = () => game.state.snakes.length === 1;

const summary = () => hook.universe && summaryOfPlay(hook.universe);
const isDecided = () => !summary()?.hasNextRound;
const courseToTry = () =>
  COURSE_NAMES.find((course) => course !== playing.activity.kind && !coursesPlayed(dateOf()).includes(course));

function rewind() {
  const { steps } = game.state;
  const back = Math.max(3, Math.round(REWIND_MS / (hook.universe?.interval() ?? REWIND_MS)));
  // Never to step 0, which would be a new game with the foods already known.
  game.load(game.getReplay(), { step: Math.max(1, steps - back) });
  tell(t("practice"));
}

/** These lie behind the one Share button. */
const WAYS_TO_SHARE = /** @type {const} */ (["copyResult", "challenge", "copyLink"]);

/** @type {Record<ResultButton, { applies?: (id: string) => unknown, mayLead?: () => unknown, press: (id: string) => unknown }>} */
const BUTTONS = {
  earnStars: {
    applies: (id) => applies("nextLevel") && starsLacking(progress(), Number(id) + 1),
    press: () => showPanel("campaign"),
  },
  nextLevel: {
    applies: (id) => summary()?.isWon && store.read("campaign")[id]?.cleared,
    press: (id) => showPanel("campaign", { playAfter: id }),
  },
  nextCourse: {
    applies: () => isDecided() && courseToTry(),
    mayLead: () => summary()?.isWon,
    press: () => play(todays(courseToTry() ?? "daily")),
  },
  // The game's own rematch would take the next seed.
  duelAgain: { applies: () => !isAlone() && isDecided(), press: () => game.restart() },
  playAgain: { press: () => game.restart() },
  rewind: {
    applies: () => isAlone() && !game.piloted && game.state.status === "dead" && game.state.steps > 1,
    press: rewind,
  },
  watchReplay: { press: () => play(viewing(game.getReplay())) },
  raceIt: { applies: isAlone, press: () => play(racing(game.getReplay())) },
  copyLink: { press: () => shareReplay(game.getReplay()) },
  challenge: { applies: isAlone, press: () => shareChallenge(game.getReplay()) },
  copyResult: { applies: (date) => coursesPlayed(date).length, press: shareDailyResult },
};

/** @param {ResultButton} name */
const applies = (name) => !BUTTONS[name].applies || !!BUTTONS[name].applies(playing.activity.id ?? "");

/** It acts at once, since Safari lets only the click itself copy or share. @param {ResultButton} name */
async function press(name) {
  try {
    await BUTTONS[name].press(playing.activity.id ?? "");
  } catch (error) {
    complain(error);
  }
}

const leadingButton = () =>
  KINDS[playing.activity.kind].leads?.find((name) => applies(name) && (BUTTONS[name].mayLead?.() ?? true));

const offered = () => KINDS[playing.activity.kind].buttons.filter(applies);

const waysToShare = () => WAYS_TO_SHARE.filter((name) => offered().includes(name));

function share() {
  const ways = waysToShare().map((name) => ({ name, press: () => press(name) }));
  if (ways.length === 1) ways[0].press();
  else showPanel("share", ways);
}

/** @returns {{ label: string, click: () => unknown }[]} Those beside the main one. */
function otherButtons() {
  const ways = /** @type {ResultButton[]} */ (waysToShare());
  const leading = leadingButton();
  /** @type {ResultButton[]} */
  const names = offered().filter((name) => !ways.includes(name) && name !== leading);
  if (leading && leading !== "duelAgain") names.unshift("playAgain");
  const buttons = names.map((name) => ({ label: t(name), click: () => press(name) }));
  return ways.length ? [...buttons, { label: t("share"), click: share }] : buttons;
}

/** @param {import("../game/door.js").Model} model */
function renderButtons({ outcome }) {
  const wanted = outcome ? otherButtons() : [];
  const shown = [...game.querySelectorAll("[slot=result]")];
  if (shown.map((old) => old.textContent).join() === wanted.map(({ label }) => label).join()) return;

  const hadFocus = shown.some((old) => old === document.activeElement);
  for (const old of shown) old.remove();
  if (hadFocus) game.focus();
  game.append(...wanted.map(({ label, click }) => button(label, click, { slot: "result" })));
}

export function showResults() {
  hook.listen({
    reword(outcome, universe) {
      const words = KINDS[playing.activity.kind].reword?.(outcome, summaryOfPlay(universe), playing) ?? outcome;
      const detail = [words.detail, newBestTime(universe)].filter(Boolean).join(" · ");
      const leading = leadingButton();
      return { ...words, detail, next: leading ? t(leading) : words.next };
    },
    goOn() {
      const leading = leadingButton();
      if (leading) press(leading);
      return !!leading;
    },
  });
  onRendered(renderButtons);
  // Some words and buttons wait for this game's result to be kept.
  game.addEventListener("snake-end", () => hook.render());
}
