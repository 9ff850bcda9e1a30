// All that the view shows, as plain data worked out from a session.

import { CELL_KINDS } from "../engine/cells.js";
import { pointOf } from "../engine/state.js";
import { turnPoint } from "../paint/quarter-turn.js";
import { say } from "../text/strings.js";
import { BUTTONS } from "./config.js";
import { explainFault, worstFault } from "./faults.js";
import { matchDetails, matchOf } from "./match.js";
import { outcomeOf } from "./outcome.js";
import { twistWords } from "./twists.js";

/**
 * @typedef {import("../engine/state.js").Point & { worth: number, isOwn: boolean }} Sight A person's own head keeps its
 *   whole row clear, for the way ahead.
 * @typedef {ReturnType<typeof modelOf>} Model Its places are those of the board as it is shown.
 */

const WORTH = { ownHead: 100, head: 10, ownTag: 3, thing: 1 };
/** How far above a head the tag with its name mostly lies. */
const TAG_CELLS = 1.5;

/** @param {Sight} sight @returns {Sight[]} */
const withTag = (sight) => (sight.isOwn ? [sight, { ...sight, y: sight.y - TAG_CELLS, worth: WORTH.ownTag }] : [sight]);

/** @param {import("./session.js").Session} session */
export function modelOf(session) {
  const { loop, config, faults, games, site, language } = session;
  const { state } = games;
  const stoneNames = session.painter.theme.season?.stoneNames;
  const fault = worstFault(faults);
  const { position, ownSeats } = loop;
  const device = { keys: session.keys, pads: session.receiver.pads, host: session.host };
  const match = position && loop.isMatch ? matchOf(position, loop, device, language) : undefined;
  const telling = { language, stoneNames };
  const ended = loop.isFinished ? loop.source?.finalPosition : undefined;
  const { best, hasBest } = session.scores;
  const judging = { match, isReplay: games.isReplay, isVictory: loop.isVictory, best, hasBest };
  const board = shownBoard(session);
  /** @param {import("../engine/state.js").Point} point */
  const shown = (point) => (session.painter.isTurned ? turnPoint(point, state.columns) : point);
  const crash = position?.isOver ? position.events.find((event) => event.type === "died")?.cell : undefined;
  const busyCell = crash ?? (match && state.snakes[ownSeats[0] ?? 0].body[0]);
  const unturned = position && !position.steps ? sightsOf(position, ownSeats) : [];
  const sights = unturned.map((one) => ({ ...one, ...shown(one) }));
  return {
    state,
    board,
    language,
    stoneNames,
    keys: session.keys,
    controls: faults.live ? "auto" : config.controls,
    /** Those of the bar that the host wants. */
    buttons: faults.live ? BUTTONS : config.buttons,
    /** Whether keys reach the game only while it has the focus. */
    needsFocus: !site.hasKeys(),
    hasGame: session.isPlayable,
    isUnplayed: loop.isUnplayed,
    isPiloted: session.isPiloted,
    isOut: loop.isOut,
    isMuted: config.muted,
    /** Whether the first food is in the lower half, where a prompt would hide it. */
    isFoodLow: shown(pointOf(position?.foods()[0] ?? 0, state.columns)).y >= board.rows / 2,
    /** What the prompt to start should leave in view. */
    sights: match ? sights.flatMap(withTag) : sights,
    showsKeys: session.showsKeys,
    /** Whether it would have started by itself, but for reduced motion. */
    waitsToPlay: state.status === "ready" && config.autoplay,
    helps: position?.helps ?? [],
    twists: loop.isUnplayed ? twistWords(loop.rules, site.knowsTwist, language) : [],
    rate: Number(config.rate) || 1,
    coveredPixels: site.coveredPixels(),
    /** The row that a card must not hide: the crash's, or else a person's head's. */
    busyRow: shown(busyCell === undefined ? state.head : pointOf(busyCell, state.columns)).y,
    match,
    hasBest,
    count: loop.count,
    outcome: ended && (games.visit ?? site).reword(outcomeOf(ended, judging, telling), ended),
    /** While the people here watch the rest of a duel. */
    whyOut:
      position && match && loop.isOnlooking && !loop.isSkipping
        ? [...new Set(ownSeats.map((seat) => matchDetails.describeExit(position, seat, match, telling)))].join(" ")
        : undefined,
    /** Of a replay. */
    lastStep: position?.lastStep,
    demoPilot: loop.rules?.demo_pilot,
    error: fault ? { message: explainFault(fault, language), canRetry: !!faults.engine } : lacksRooms(session),
  };
}

/** It is no fault, since that script may be on its way. @param {import("./session.js").Session} session */
const lacksRooms = ({ config, games, language, lifecycle }) =>
  config.room && lifecycle.isLive && !games.visit
    ? { message: say(language, "needsOnline"), canRetry: false }
    : undefined;

/** @param {import("./session.js").Session} session */
export function shownBoard({ games, painter }) {
  const { columns, rows } = games.state;
  return painter.isTurned ? { columns: rows, rows: columns } : { columns, rows };
}

/** @param {import("../engine/position.js").Position} position @param {number[]} ownSeats @returns {Sight[]} */
function sightsOf(position, ownSeats) {
  const cells = position.cells();
  const head = CELL_KINDS.indexOf("head");
  const heads = [];
  for (let at = cells.indexOf(head); at >= 0; at = cells.indexOf(head, at + 1)) heads.push(at);
  /** @param {number} worth */
  const sight = (worth) => (/** @type {number} */ cell) => ({
    ...pointOf(cell, position.rules.width),
    worth,
    isOwn: worth === WORTH.ownHead,
  });
  return [
    ...ownSeats.map((seat) => position.seats[seat].runs[0]).map(sight(WORTH.ownHead)),
    ...heads.map(sight(WORTH.head)),
    ...[...position.foods(), ...position.things().map(({ cell }) => cell)].map(sight(WORTH.thing)),
  ];
}
