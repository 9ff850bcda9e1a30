// The strip under the game: what is being played, the pilot's controls, and the way back to free play.

import { h, MOST_RATE, nameTwists } from "../../game/site-api.js";
import { rankedFigure } from "../sharing/runs.js";
import { showPanel } from "../shell/navigation.js";
import { button, game, hook } from "../shell/site.js";
import { store } from "../store/store.js";
import { language, t } from "../text/in-play/text.js";
import { watchLanguage } from "../text/text.js";
import { isOfWorld } from "../world/comparing.js";
import { director, leave, playing } from "./director.js";
import { DISPLAYS } from "./displays.js";
import { isWatched, KINDS } from "./kinds.js";

const RATES = [1, 2, 4, 8, 16, 64, 256, 1024, MOST_RATE];
/** A phone has room for this many twists' names. */
const MOST_NAMED = 5;
const strip = h("div", { class: "strip", hidden: true });
/** For a gauge that the bar of a phone has no room for. */
export const spareRoom = h("div", { class: "spare-room" });
let showsPlan = true;
/** Once the pilot has driven, the strip keeps its size for that game: the board must not jump as the player takes over. */
let hasBeenPiloted = false;

/** @param {number} rate */
const rateName = (rate) => (rate === MOST_RATE ? t("maxRate") : `${rate}×`);

/** @param {string[]} twists */
const nameSet = (twists) =>
  twists.length > MOST_NAMED ? t("manyTwists", { count: twists.length }) : nameTwists(language(), twists);

function pilotControls() {
  const rate = Number(game.getAttribute("rate") ?? 1);
  const shown = h("span", { class: "rate" }, rateName(rate));
  const slider = h("input", {
    type: "range",
    max: RATES.length - 1,
    value: RATES.findLastIndex((step) => step <= rate),
    "aria-label": t("speed"),
    "aria-valuetext": rateName(rate),
    input() {
      const chosen = RATES[slider.valueAsNumber];
      game.setAttribute("rate", String(chosen));
      shown.textContent = rateName(chosen);
      slider.setAttribute("aria-valuetext", rateName(chosen));
    },
  });
  /** @param {{ target: HTMLInputElement }} event */
  const change = ({ target }) => {
    showsPlan = target.checked;
    hook.showPlan(showsPlan);
  };
  const plan = h("input", { type: "checkbox", checked: showsPlan, change });
  // Only champion has a plan, and it leaves twists, warps and rivals to master.
  const hasPlan = hook.position?.rules.best_pilot === "champion" && (game.pilot || "champion") === "champion";
  return h("div", { class: "pilot-controls" }, slider, shown, hasPlan && h("label", {}, plan, t("path")));
}

function render() {
  const { activity, ghost, home } = playing;
  const kind = KINDS[activity.kind];
  const goBack = () => {
    leave();
    game.focus();
  };
  let title = DISPLAYS[activity.kind].title(activity, ghost);
  if (kind.isHome && (game.piloted || hasBeenPiloted)) title = t(game.piloted ? "autopilot" : "yourTurn");
  if (ghost && isOfWorld(activity))
    title = t("besideGhost", { title, figure: rankedFigure({ ...ghost, won: ghost.isWon }, ghost.rules.goal) });
  const twists = hook.position?.rules.twists ?? [];
  if (twists.length && activity.kind !== "online")
    title = activity.kind === "twists" ? nameSet(twists) : `${title} · ${nameSet(twists)}`;
  const level = DISPLAYS[activity.kind].canEdit && activity.attributes.level;
  const canLeave = !kind.isHome || isWatched(activity) || !!home;

  hasBeenPiloted ||= game.piloted;
  strip.hidden = kind.isHome === true && !hasBeenPiloted && !twists.length;
  strip.classList.toggle("roomy", hasBeenPiloted);
  const hadFocus = strip.contains(document.activeElement);
  strip.replaceChildren(spareRoom, h("strong", {}, title));
  if (game.piloted) strip.append(pilotControls());
  if (level) strip.append(button(t("edit"), () => showPanel("editor", { played: level })));
  if (activity.kind === "twists") strip.append(button(t("change"), () => showPanel("twists", twists)));
  const code = DISPLAYS[activity.kind].tableOf?.(activity);
  if (code) strip.append(button(t("table"), () => showPanel("challenge", code)));
  if (canLeave) strip.append(button(t("leave"), goBack));
  if (hadFocus) game.focus();
}

export function showStrip() {
  game.after(strip);
  hook.hearKeysIn(strip);
  hook.showPlan(showsPlan);
  director.addEventListener("change", render);
  store.addEventListener("tally", render);
  game.addEventListener("snake-pilot", render);
  game.addEventListener("snake-ready", () => {
    // The pilot's next game must leave the slider in the player's hand.
    if (game.piloted) return;
    hasBeenPiloted = false;
    render();
  });
  watchLanguage(render);
  render();
}
