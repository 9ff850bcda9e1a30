// A room's rules: as choices for its host, and in words for the others.

import { h, hintOf, nameTwist, say, twistTable } from "../../online-api.js";
import { FORMATS } from "../setup.js";
import { capitalised } from "../text/text.js";
import { group, heading, iconButton, toggle } from "./parts.js";

/**
 * @typedef {import("./parts.js").Context} Context
 * @typedef {import("../engine/client.js").Setup} Setup
 */

/** The usual board grows with the number of snakes. */
const SIZES = /** @type {const} */ ([
  { name: "roomSmall", width: 16, height: 14 },
  { name: "roomUsual", width: undefined, height: undefined },
  { name: "roomLarge", width: 40, height: 32 },
]);
const SPEEDS = /** @type {const} */ ([undefined, "slow", "normal", "fast"]);

/** @type {Record<string, import("../text/text.js").Phrase>} */
const MISFITS = {
  clutter: "roomMisfitClutter",
  out_of_sight: "roomMisfitOutOfSight",
  no_cutting: "roomMisfitNoCutting",
  heaps: "roomMisfitHeaps",
};

/** @param {Setup["format"]} format */
const twistsFor = (format) => twistTable().filter(({ not_in_meadow }) => format !== "meadow" || !not_in_meadow);

/** The meadow deals its own board, and keeps only the twists that mix with it. @param {Setup} setup @param {Setup["format"]} format */
function changeOfFormat(setup, format) {
  if ((setup.format === "meadow") === (format === "meadow")) return { format };
  const twists = setup.twists?.filter((twist) => twistsFor(format).some(({ name }) => name === twist));
  return { format, twists, width: undefined, height: undefined, level: undefined, edges: undefined, foods: undefined };
}

/** Why the meadow lacks the other twists: a line for each reason. @param {Context} context */
function misfitRemarks({ model: { language }, t }) {
  return Object.entries(MISFITS).map(([reason, phrase]) => {
    const misfits = twistTable().filter(({ not_in_meadow }) => not_in_meadow === reason);
    const twists = misfits.map(({ name }) => nameTwist(language, name)).join(say(language, "listGap"));
    return h("p", { class: "remark" }, t(phrase, { twists }));
  });
}

/** @param {Context} context @param {Setup["speed"]} speed */
const speedName = ({ t }, speed) =>
  typeof speed === "object" ? t("roomFixed", { ms: speed.fixed }) : t(`room${capitalised(speed ?? "auto")}`);

/** A maze brings twists of its own, unless the room has chosen. @param {Context} context */
const twistsOf = ({ visit }) =>
  visit.room.setup.twists ?? (visit.source ? [] : (visit.session.loop.rules?.twists ?? []));

/** @param {Context} context */
function mazeName({ visit, t }) {
  const { level } = visit.room.setup;
  const known = visit.session.site.rooms?.mazes().find((maze) => maze.level === level);
  return level ? (known?.name ?? (level.match(/^name: *(.+)/m)?.[1] || t("roomMaze"))) : undefined;
}

/** For example "Duel · Small · Fast · Portals". @param {Context} context */
export function rulesInWords(context) {
  const { visit, model, t } = context;
  const { format, width, height, edges, speed } = visit.room.setup;
  const size = SIZES.find((size) => size.width === width && size.height === height);
  const words = [
    t(`room${capitalised(format)}`),
    mazeName(context) ?? (size ? size.width && t(size.name) : `${model.state.columns}×${model.state.rows}`),
    edges === "wrap" && t("roomWrap"),
    speed && speedName(context, speed),
    ...twistsOf(context).map((twist) => nameTwist(model.language, twist)),
  ];
  return words.filter(Boolean).join(" · ");
}

/** @param {Context} context */
export function rulesSummary(context) {
  const { visit, t } = context;
  const { setup, roster } = visit.room;
  return [
    heading(t("roomRules"), !visit.isHost && !roster.isPublic && t("roomHostChooses")),
    h("p", { class: "summary" }, rulesInWords(context)),
    h("p", { class: "remark" }, t(`room${capitalised(setup.format)}Line`)),
  ];
}

/** They come last, so that no choice moves from under a finger. @param {Context} context */
export function rulesHints(context) {
  const { visit, model, t } = context;
  const { roster, setup } = visit.room;
  return [
    ...twistsOf(context).map((twist) =>
      h("p", { class: "remark" }, h("b", {}, nameTwist(model.language, twist)), " ", hintOf(model.language, twist)),
    ),
    !!roster.slowedTo && h("p", { class: "remark" }, t("roomSlowed", { ms: roster.slowedTo })),
    ...(visit.isHost && setup.format === "meadow" ? misfitRemarks(context) : []),
  ];
}

/** @param {Context} context */
export function rulesChoices(context) {
  const { visit, model, t } = context;
  if (!visit.isHost) return [];
  const { setup } = visit.room;
  /** @param {Partial<Setup>} change */
  const choose = (change) => () => visit.choose(() => change);
  const formats = FORMATS.map((format) =>
    toggle(format, t(`room${capitalised(format)}`), setup.format === format, () =>
      visit.choose((setup) => changeOfFormat(setup, format)),
    ),
  );
  const sizes = SIZES.map(({ name, width, height }) => {
    const isChosen = !setup.level && setup.width === width && setup.height === height;
    return toggle(name, t(name), isChosen, choose({ width, height, level: undefined }));
  });
  const wraps = setup.edges === "wrap";
  const speeds = SPEEDS.map((speed) =>
    toggle(`speed ${speed}`, speedName(context, speed), setup.speed === speed, choose({ speed })),
  );
  const chosen = twistsOf(context);
  const twists = twistsFor(setup.format).map(({ name, conflicts }) => {
    const isOn = chosen.includes(name);
    const press = () =>
      visit.choose(({ twists = chosen }) => {
        const others = twists.filter((other) => other !== name && !conflicts.includes(other));
        return { twists: isOn ? others : [...others, name] };
      });
    return toggle(name, nameTwist(model.language, name), isOn, press, hintOf(model.language, name));
  });
  const hasOwnBoard = setup.format === "meadow";
  return [
    group(t("roomContest"), ...formats),
    !hasOwnBoard &&
      group(
        t("roomBoard"),
        ...sizes,
        toggle("wrap", t("roomWrap"), wraps, choose({ edges: wraps ? undefined : "wrap" })),
      ),
    !hasOwnBoard && mazeChoice(context, choose),
    group(t("roomSpeed"), ...speeds),
    group(t("roomTwists"), ...twists),
  ];
}

/** @param {Context} context @param {(change: Partial<Setup>) => () => void} choose @returns {HTMLElement | false} */
function mazeChoice(context, choose) {
  const { visit, t } = context;
  const levels = [undefined, ...(visit.session.site.rooms?.mazes() ?? []).map(({ level }) => level)];
  if (levels.length === 1) return false;
  /** @param {number} by */
  const step = (by) => () => {
    // One that was turned down is passed over by the next press.
    const from = visit.objection
      ? (visit.view.triedMaze ?? 0)
      : Math.max(0, levels.indexOf(visit.membership.wantedSetup.level));
    visit.view.triedMaze = (from + by + levels.length) % levels.length;
    // A maze's own goal would cut a match short.
    choose({ level: levels[visit.view.triedMaze], width: undefined, height: undefined, goal: 0 })();
  };
  return group(
    t("roomMaze"),
    iconButton("earlier maze", "earlier", t("roomEarlierMaze"), step(-1)),
    h("span", { class: "maze" }, mazeName(context) ?? t("roomNoMaze")),
    iconButton("next maze", "next", t("roomNextMaze"), step(1)),
  );
}
