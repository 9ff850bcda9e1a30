// The strip under the game: what is being played, the pilot's controls, and the way back to free play.

import { MOST_RATE } from "../game/attributes.js";
import { h } from "../game/view/dom.js";
import { engine } from "../game/wasm.js";
import { activities, activity, play } from "./director.js";
import { button, game, t, whenFetched } from "./site.js";
import { showPlan, showsPlan } from "./underlay.js";

const RATES = [1, 2, 4, 8, 16, 64, 256, 1024, MOST_RATE];
const strip = h("div", { class: "strip", hidden: true });

/** What a replay or a maze is called and scored; nothing if it cannot be read. @param {() => import("../game/wasm.js").Universe} deal */
function peek(deal) {
  try {
    const universe = deal();
    const facts = { name: universe.rules().level_name, score: universe.score() };
    universe.free();
    return facts;
  } catch {
    return undefined;
  }
}

function title() {
  const { kind, id = "", ghost = "", attributes } = activity;
  const { Universe } = engine;
  return {
    free: () => t("Autopilot", "自动驾驶"),
    watch: () => (game.piloted ? t("Autopilot", "自动驾驶") : t("Your turn", "轮到你了")),
    level: () => t("Level {0}", "第 {0} 关", id),
    daily: () => t("Daily challenge {0}", "每日挑战 {0}", id),
    maze: () => peek(() => new Universe({ level: attributes.level }))?.name || t("Maze", "迷宫"),
    race: () =>
      t(
        "Racing a ghost that scored {0}",
        "与得分 {0} 的幽灵比赛",
        peek(() => Universe.from_replay(ghost))?.score ?? "?",
      ),
    replay: () => t("Replay", "回放"),
  }[kind]();
}

function pilotControls() {
  const rate = Number(game.getAttribute("rate") ?? 1);
  /** @param {number} rate */
  const name = (rate) => (rate === MOST_RATE ? t("Max", "最快") : `${rate}×`);
  const shown = h("span", { class: "rate" }, name(rate));
  const slider = h("input", {
    type: "range",
    max: RATES.length - 1,
    value: Math.max(
      0,
      RATES.findLastIndex((step) => step <= rate),
    ),
    "aria-label": t("Speed", "速度"),
    "aria-valuetext": name(rate),
    input() {
      game.setAttribute("rate", String(RATES[slider.valueAsNumber]));
      shown.textContent = slider.ariaValueText = name(RATES[slider.valueAsNumber]);
    },
    // So that the next arrow key takes the snake back, and does not move the slider.
    pointerup: () => game.focus(),
  });
  const plan = h("input", { type: "checkbox", checked: showsPlan, change: ({ target }) => showPlan(target.checked) });
  return [slider, shown, h("label", {}, plan, t("Path", "路线"))];
}

function render() {
  const { kind, attributes } = activity;
  const edit = () => whenFetched(import("./editor/editor.js"), ({ openEditor }) => openEditor(attributes.level));
  const leave = () => {
    play();
    game.focus();
  };
  strip.hidden = kind === "free" && !game.piloted;
  strip.replaceChildren(
    h("strong", { class: game.piloted && "optional" }, title()),
    ...(game.piloted ? pilotControls() : []),
    ...(attributes.level && (kind === "maze" || kind === "watch") ? [button(t("Edit", "编辑"), edit)] : []),
    ...(kind === "free" ? [] : [button(t("Leave", "退出"), leave)]),
  );
}

export function showStrip() {
  game.after(strip);
  activities.addEventListener("change", render);
  game.addEventListener("snake-pilot", render);
  new MutationObserver(render).observe(document.documentElement, { attributeFilter: ["lang"] });
}
