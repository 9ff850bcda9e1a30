// Decides what is being played, and sets the element up for it.

import { checkReplay, isUnderWay } from "../../game/site-api.js";
import { calendar } from "../daily/calendar.js";
import { fetchOnline } from "../online/loader.js";
import { freeAttributes, PORTRAIT, useActivitysLooks } from "../settings/settings.js";
import { unpackMaze } from "../sharing/links.js";
import { sayUnreadable } from "../sharing/unreadable.js";
import {
  address,
  forgetParameters,
  goToAddress,
  lastWritten,
  link,
  PILOT_ATTRIBUTES,
  PLAY_ATTRIBUTES,
  rewrite,
} from "../shell/address.js";
import { afterArt } from "../shell/art.js";
import { game, hook, setAttributes } from "../shell/site.js";
import { complain, tell, tellMeanwhile, warn, whileWaitingFor } from "../shell/toasts.js";
import { randomId } from "../store/leftovers.js";
import { idOfSave } from "../store/saves.js";
import { store } from "../store/store.js";
import { t } from "../text/text.js";
import { giveUp, isMatch } from "../versus/activity.js";
import { freePlay, inRoom, isWatched, KINDS, racing, renewed, takenOver, viewing } from "./kinds.js";
import { summaryOf } from "./summary.js";
import { findSave, latestSave, SavedGame } from "./unfinished.js";

/**
 * @typedef {import("../store/formats.js").Activity} Activity
 * @typedef {import("../store/formats.js").Save} Save
 *
 * @typedef {object} Ended A finished game, to show again with its result.
 * @property {string} replay
 * @property {number} earlierSteps
 * @property {number} best The one that it was played against.
 *
 * @typedef {object} Plan
 * @property {Activity} activity
 * @property {Save} [save] Where to go on from.
 * @property {{ activity: Activity, href: string, save?: Save, ended?: Ended }} [home] Where watching or a room began, to come back to.
 * @property {Ended} [ended]
 * @property {Activity} [afterPreview] What comes back if Classic, whose preview this is, is closed without Play.
 * @property {boolean} [startsAtOnce]
 *
 * @typedef {object} Playing
 * @property {Activity} activity
 * @property {string} address The one under which its game is saved.
 * @property {string} matchId
 * @property {Activity} [afterPreview]
 * @property {SavedGame} [saved] None for what is only watched.
 * @property {Plan["home"]} [home]
 * @property {import("../../game/site-api.js").Game} [checked] Its ghost or its replay. While this lives, the engine
 *   does not check that again.
 * @property {import("./summary.js").Summary} [ghost] How its ghost ended.
 */

/** Replaced whole, never changed in part. @type {Readonly<Playing>} */
export let playing = { activity: { kind: "free", attributes: {} }, address: "", matchId: "" };
/** The game on the board, or the whole of its match. @param {import("../../game/site-api.js").Position} position */
export const summaryOfPlay = (position) => summaryOf(position, hook.ownSeats);
/** Sends "change" after each change of `playing`. */
export const director = new EventTarget();
/** Ends the wait for a long replay's check or for the online parts, if there is one. @type {(() => void) | undefined} */
let cancelCheck;

/**
 * Checks a replay, with a notice if that takes a while. Choosing anything else meanwhile cancels it.
 * @param {string} replay
 * @param {Parameters<typeof checkReplay>[1]} done
 */
export function whenChecked(replay, done) {
  /** @type {Element | undefined} */
  let notice;
  const cancel = () => {
    notice?.remove();
    cancelCheck = undefined;
  };
  cancelCheck?.();
  cancelCheck = cancel;
  checkReplay(replay, (checked, error) => {
    if (cancelCheck !== cancel) return checked?.free();
    cancel();
    done(checked, error);
  });
  if (cancelCheck !== cancel) return;
  game.pause();
  notice = tellMeanwhile(t("checking"));
}

/** Choosing anything else meanwhile cancels it. @param {() => void} done */
function whenOnline(done) {
  const cancel = () => {
    cancelCheck = undefined;
  };
  cancelCheck = cancel;
  const fetching = fetchOnline().catch((error) => {
    if (!hook.position) takeUp({ activity: { kind: "free", attributes: freeAttributes({}) } });
    throw error;
  });
  whileWaitingFor(fetching, (hostRooms) => {
    hostRooms({ followAddress, leave });
    if (cancelCheck !== cancel) return;
    cancel();
    done();
  });
}

/** All that can fail or take long comes first, and only then does anything change. @param {Plan} plan */
function setUp(plan) {
  cancelCheck?.();
  if (plan.activity.attributes.room) return whenOnline(() => carryOut(plan));
  const replay = plan.activity.ghost ?? plan.activity.attributes.replay;
  if (!replay) return carryOut(plan);
  // A replay that cannot be read goes to the viewer, which says why. A saved race goes on without its ghost.
  // A match has no ghost to race, and goes there too.
  whenChecked(replay, (checked) => {
    const isUsable = plan.save || (checked && !checked.rules.contest);
    carryOut(isUsable ? plan : { ...plan, activity: viewing(replay) }, checked);
  });
}

/** This must be done before a save is noted or looked for. */
function putGameAway() {
  game.pause();
  saveGame();
}

/** @param {Plan} plan @param {Playing["checked"]} [checked] */
function carryOut({ activity, save, ended, home, afterPreview, startsAtOnce }, checked) {
  putGameAway();
  const ghost = activity.ghost ? checked : undefined;
  ghost?.seekToEnd();
  const before = playing;
  const place = { activity, address: address() };
  const matchId = save ? (save.matchId ?? idOfSave(save)) : randomId();
  playing = { ...place, matchId, home, afterPreview, checked, ghost: ghost && summaryOf(ghost.position) };
  hook.showGhosts(ghost ? [{ game: ghost, name: activity.ghostName }] : []);
  before.checked?.free();

  useActivitysLooks(KINDS[activity.kind].looks?.(activity) ?? {});
  setAttributes(PLAY_ATTRIBUTES, activity.attributes);
  const stored = ended ?? save;
  const opening = stored ?? (ghost && { replay: activity.ghost, step: 0 });
  const isOpened = hook.open(opening);
  if (ended) game.best = ended.best;
  if (stored && !isOpened) {
    warn(t("saveUnreadable"));
    playing = { ...playing, matchId: randomId() };
    if (ghost) hook.open({ replay: activity.ghost, step: 0 });
  }
  if (!isWatched(activity)) playing = { ...playing, saved: new SavedGame(place, isOpened ? save : undefined) };
  announce();
  if (startsAtOnce) game.start();
}

function announce() {
  // The tab's own history says what a reload comes back to.
  const { home, afterPreview, address } = playing;
  const activity = afterPreview ?? playing.activity;
  const instead = activity.attributes.room ? undefined : home?.activity;
  rewrite(location.href, { activity: isWatched(activity) ? instead : activity, address });
  playing.saved?.putBackIfGone();
  director.dispatchEvent(new Event("change"));
}

/** Goes on with the unfinished game that has the activity's rules, if there is one. @param {Plan} plan */
export function takeUp(plan) {
  putGameAway();
  setUp({ ...plan, save: isWatched(plan.activity) ? undefined : findSave(plan.activity) });
}

/** What the URL asks for: its fragment, else its query over the remembered settings. @returns {Activity} */
function askedFor() {
  const { kind, value = "", name } = link() ?? {};
  // The viewer reports an empty replay only if it is given some text.
  if (kind === "replay") return viewing(value || "?");
  if (kind === "room") return inRoom({ room: value || "?" });
  if (kind === "race") return racing(value || "?", name);
  return kind === "maze" ? renewed({ kind, attributes: { level: unpackMaze(value) } }) : freePlay();
}

/** What this entry of the tab's history was last playing. @returns {Activity | undefined} */
function lastPlayedHere() {
  // The first release kept the activity as the whole of the state.
  const { activity = history.state, address: playedAt = "" } = history.state ?? {};
  return playedAt === address() && activity?.kind in KINDS ? activity : undefined;
}

function followAddress() {
  const last = lastPlayedHere();
  // A game that is under way keeps its date and its rules, whatever has changed since.
  const save = last ? findSave(last) : !address() && latestSave();
  if (save) return setUp({ activity: last ?? save.activity, save });
  try {
    const activity = last ? renewed(last) : askedFor();
    // The address has already changed.
    takeUp({ activity, home: activity.attributes.room ? wayHome(lastWritten.href) : undefined });
  } catch (error) {
    play();
    sayUnreadable("link", error);
  }
}

/** Leaves the URL's game for the player's own choice. @param {Activity} [activity] Free play when left out. */
export function play(activity = { kind: "free", attributes: {} }) {
  const home = wayHome(location.href);
  forgetParameters(PLAY_ATTRIBUTES);
  // In a room, starting would say "ready".
  const startsAtOnce = !activity.attributes.room;
  takeUp(isWatched(activity) ? { activity, home, startsAtOnce } : { activity: renewed(activity) });
}

/** What Leave will lead back to. @param {string} href The address of the game on the board. @returns {Plan["home"]} */
function wayHome(href) {
  putGameAway();
  const { activity, saved, home } = playing;
  return saved ? { activity, href, save: saved.save, ended: endedGame() } : home;
}

/** @returns {Ended | undefined} */
export function endedGame() {
  const { position } = hook;
  const replay = position?.isOver && hook.replay;
  if (!replay) return undefined;
  return { replay, earlierSteps: position.matchSteps - position.steps, best: game.best };
}

/** Goes on with an unfinished game, whichever tab left it. @param {Save} save */
export function resume(save) {
  goToAddress(save.address);
  setUp({ activity: save.activity, save });
}

/** Goes back to what was being played before watching, or else to free play. */
export function leave() {
  const { home } = playing;
  if (!home) return play();
  rewrite(home.href);
  const { activity, save, ended } = home;
  setUp({ activity: save || ended ? activity : renewed(activity), save, ended });
}

/** Call when the panels close. */
export function endPreview() {
  const { afterPreview, home } = playing;
  if (afterPreview) takeUp({ activity: afterPreview, home });
}

/** A game that has not begun follows the date, the screen's orientation and the settings. */
export function refit() {
  const activity = renewed(playing.activity);
  const isStale = JSON.stringify(activity) !== JSON.stringify(playing.activity);
  if (isStale && !cancelCheck && !playing.afterPreview && isFresh()) setUp({ activity, home: playing.home });
}

function saveGame() {
  if (!playing.saved) return;
  try {
    const replay = hook.replayToResume;
    const { matchSteps = 0, steps = 0, isOver } = hook.position ?? {};
    // After a round, it is the next one that is saved.
    const earlierSteps = isOver ? matchSteps : matchSteps - steps;
    const ofMatch = isMatch(playing.activity.attributes.players) && { earlierSteps, matchId: playing.matchId };
    if (replay) playing.saved.keep({ replay, ...ofMatch });
  } catch (error) {
    complain(error);
  }
}

/** Whether the game on the board is a new one, and not a later round of a match. One beside a ghost begins paused. */
export function isFresh() {
  const { status, room } = game.state;
  const isWaiting = status === "ready" || (status === "paused" && !!playing.ghost);
  return isWaiting && !room && !(hook.position && isUnderWay(hook.position));
}

/** A round may leave a match to go on with. */
function onEnd() {
  playing.saved?.forget();
  saveGame();
}

/** The player has restarted, rewound, or gone on to the next round. */
function onNewGame() {
  if (!isFresh()) return saveGame();
  playing = { ...playing, matchId: randomId() };
  const { activity, saved } = playing;
  if (saved?.save) giveUp(saved.save);
  saved?.forget();
  if (isWatched(activity)) return;
  // A speed that was chosen for the last game's pilot ends with that game.
  setAttributes(["rate"], activity.attributes);
  if (activity.ghost && playing.ghost) hook.open({ replay: activity.ghost, step: 0 });
  refit();
}

function onStart() {
  // A match began with its first round.
  if (hook.position?.matchSteps) return;
  if (!KINDS[playing.activity.kind].hasExpired?.(playing.activity)) return;
  takeUp({ activity: renewed(playing.activity) });
  tell(t("newDay"));
}

/** A game that is taken from the pilot is the player's from then on: it is saved, and its result waits for them. */
function onTakeOver() {
  if (!playing.activity.attributes.pilot) return;
  forgetParameters(PILOT_ATTRIBUTES);
  const place = { activity: takenOver(playing.activity), address: address() };
  playing = { ...playing, ...place, saved: new SavedGame(place) };
  setAttributes(PILOT_ATTRIBUTES, {});
  announce();
}

export function direct() {
  hook.listen({ replaced: onNewGame, tookOver: onTakeOver });
  game.addEventListener("snake-start", onStart);
  game.addEventListener("snake-pause", saveGame);
  game.addEventListener("snake-end", onEnd);
  // A game with the autopilot does not pause when the player leaves, and a phone may give no later warning.
  addEventListener("pagehide", () => {
    saveGame();
    playing.saved?.writeAgain();
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? saveGame() : refit()));
  store.addEventListener("saves", () => playing.saved?.putBackIfGone());
  PORTRAIT.addEventListener("change", refit);
  calendar.addEventListener("change", refit);
  // Back from a panel may change the fragment and change it back.
  const isElsewhere = () => address() !== playing.address || cancelCheck;
  addEventListener("hashchange", () => isElsewhere() && afterArt(() => isElsewhere() && followAddress()));
  followAddress();
}
