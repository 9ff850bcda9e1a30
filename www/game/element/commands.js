// What each key, swipe and button does in <snake-game>, beyond what it does under `mount`.

import { HEADINGS, isHeading, isMeadow } from "../engine/state.js";
import { PadSeats } from "../input/pad-seats.js";
import { turnBack } from "../paint/quarter-turn.js";
import { act } from "../play/actions.js";

/**
 * @typedef {import("../input/keys.js").Action | "demo" | "hideKeys" | "newMatch"} Command
 * @typedef {import("./session.js").Session} Session
 *
 * @typedef {object} Origin Where a command comes from.
 * @property {number} [person] Which of the people.
 * @property {boolean} [isProgram]
 * @property {boolean} [isOnCard] Whoever presses a card's button has seen the card.
 */

/** @param {Session} session @returns {import("../input/wire.js").Receiver} */
export const receiverFor = (session) => ({
  keys: () => session.keys,
  people: () => session.loop.ownSeats.length,
  act: (action, person) => runCommand(session, action, { person }),
  pads: new PadSeats(),
  dashes: (pad, hold) => session.meadow?.dash.press(pad, hold),
  onPadSeats: () => session.render(),
  onPadLost() {
    if (!session.loop.isAutomatic) session.loop.pause();
  },
  isMoving: () => session.loop.isMoving,
  onTouchSteering: (by) => session.site.touchSteered(by),
  takeBackTurns(person) {
    const { source, ownSeats, hearsTurns } = session.loop;
    if (hearsTurns && person < ownSeats.length) source?.game.dropTurns(ownSeats[person]);
  },
  repeats: (action) => session.games.isReplay && (action === "left" || action === "right"),
});

/** @param {Session} session @param {Command} command @param {Origin} [from] */
export function runCommand(session, command, from = {}) {
  const { host, loop, games, sound } = session;
  if (command === "mute") host.toggleAttribute("muted");
  session.applyChanges();
  sound.unlock();
  session.view.showNotice("");
  // A turn in a person's running game changes nothing in the view, and rendering that would cost a layout.
  const isPlainTurn = isHeading(command) && loop.status === "running" && !session.isPiloted;

  if (command === "fullscreen") toggleFullScreen(host);
  else if (command === "hideKeys") session.showsKeys = false;
  else if (command === "menu") {
    loop.pause();
    session.showsKeys = !session.showsKeys && session.emit("menu");
  } else if (!session.isPlayable) {
    if (command === "confirm") session.retry();
  } else if (games.visit?.takes(command, from)) return;
  else if (!from.isOnCard && loop.resultWait.holdsBack(command)) {
    // The press is not lost: it brings up the result that it would have dismissed.
    session.view.showCardNow();
    // A meadow ends with no warning, and its dash has the same key, so there the presses must stop first.
    if (isMeadow(loop.rules)) loop.resultWait.begin();
    else loop.resultWait.shorten();
  } else if (command === "newMatch") session.restart();
  else if (games.isReplay) runInViewer(session, command);
  else if (command === "pilot" || command === "demo") {
    // Among several people the autopilot would play for one of them, against the others.
    if (loop.ownSeats.length === 1) handOver(session, command === "demo");
  } else {
    if (isHeading(command) && session.isPiloted && loop.hearsTurns && !from.person) handOver(session, false);
    const isOnScreen = isHeading(command) && session.painter.isTurned && !from.isProgram;
    const action = isOnScreen ? HEADINGS[turnBack(HEADINGS.indexOf(command))] : command;
    if (act(loop, action, () => deal(session, command), from)) sound.turn();
  }
  if (!isPlainTurn) session.render();
}

/**
 * One key leads from a match's result into the next countdown. Between rounds no key costs the rounds won so far: R is
 * "again" by habit, and lies beside W A S D. The card's New match does that.
 * @param {Session} session
 * @param {Command} command
 */
function deal(session, command) {
  const { loop } = session;
  if (loop.isMatch && loop.isUnplayed) return;
  if (command === "confirm" && session.site.goOn()) return;
  if (!loop.position?.hasNextRound && !(loop.isMatch && command === "confirm")) return session.restart();
  session.dealNext();
  // Step by step has no countdown, and starting would play a step on a board that the player has not yet heard.
  if (!loop.stepwise) loop.start();
}

/** A decoration that a visitor took over and left would otherwise stay paused for good. @param {Session} session */
export function returnToPilot(session) {
  if (!session.config.autoplay) return;
  session.games.local?.choose(undefined);
  if (!session.isPiloted) return;
  session.loop.resume();
  session.render();
  session.notePilot();
}

/** @param {HTMLElement} host */
function toggleFullScreen(host) {
  const document = host.ownerDocument;
  const change = document.fullscreenElement ? document.exitFullscreen() : host.requestFullscreen?.();
  // Where full screen is refused, the game stays as it is.
  change?.catch(() => {});
}

/** Gives the snake to a pilot, or takes it back. @param {Session} session @param {boolean} isDemo */
function handOver(session, isDemo) {
  const { loop, games } = session;
  const { local } = games;
  if (!local?.ownSeats.length || loop.isFinished || loop.isOut) return;
  if (isDemo) local.choose(loop.rules?.demo_pilot);
  else local.toggle();
  if (!local.isPiloted) session.site.tookOver();
  session.notePilot();
  if (!session.isPiloted) return;
  loop.start();
  loop.resume();
}

/** @param {Session} session @param {Exclude<Command, "hideKeys" | "newMatch">} command */
function runInViewer(session, command) {
  const { loop } = session;
  const { steps } = session.games.state;
  if (command === "left") session.seek(steps - 1);
  else if (command === "right") session.seek(steps + 1);
  else if (command === "restart" || (command === "confirm" && loop.isFinished)) {
    session.seek(0);
    loop.resume();
  } else if (command !== "demo" && !isHeading(command)) act(loop, command, () => {});
}
