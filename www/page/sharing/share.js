// What is shared of a game, a maze or a day: a link, its words and a picture.

import { challengeFor, invitationTo } from "../challenges/inviting.js";
import { storedTable } from "../challenges/tables.js";
import { COURSE_NAMES } from "../daily/courses.js";
import { medalFor } from "../daily/medals.js";
import { dailyRun } from "../daily/run.js";
import { streak } from "../daily/streak.js";
import { callServer, shortLink } from "../online/api.js";
import { showPanel } from "../shell/navigation.js";
import { warn, whileWaitingFor } from "../shell/toasts.js";
import { store } from "../store/store.js";
import { language, t } from "../text/in-play/text.js";
import { copyOrShare, download, onceMade, saveFile, share } from "./hand-over.js";
import { packMaze } from "./links.js";
import { pictureFile } from "./picture.js";
import { playersName } from "./player-name.js";
import { deedIn } from "./words.js";

/**
 * @typedef {import("./links.js").Link} Link
 * @typedef {import("./hand-over.js").Message} Message
 * @typedef {"copyLink" | "challenge" | "copyResult" | "savePicture"} Way
 *
 * @typedef {object} SharedGame
 * @property {string} replay
 * @property {boolean} isOwn Whether this player played it.
 * @property {import("../store/formats.js").Activity} [activity] What it was played as.
 */

/** Chat programs and servers begin to cut links at about this length. */
const LONGEST_LINK = 8000;

const MEDAL_SIGNS = { none: "⚪", bronze: "🥉", silver: "🥈", gold: "🥇" };

/** Meanwhile a second press would make a second challenge. */
let isAskingServer = false;

/** The name comes first, since a value runs on to the end. @param {Link} link */
const fragmentOf = ({ kind, value, name }) => `#${name ? `by=${encodeURIComponent(name)}&` : ""}${kind}=${value}`;

/** Nobody else can open a file on disk. */
const hasAddress = () => /^https?:$/.test(location.protocol);

/** Undefined where a link will not do. @param {string} fragment */
function hrefOf(fragment) {
  const href = location.href.replace(/[?#].*/, "") + fragment;
  return hasAddress() && href.length <= LONGEST_LINK ? href : undefined;
}

/** @param {string} name @param {string} text */
const giveFile = (name, text) => download(name, text, t(hasAddress() ? "tooLongForLink" : "noAddress"));

/** Only the player's own game wears their name. @param {SharedGame} game */
function describe({ replay, isOwn }) {
  const deed = deedIn(replay, isOwn ? playersName() : undefined);
  return { deed, picture: () => pictureFile(replay, `${t("title")} · ${deed}`) };
}

/**
 * Undefined if no short link can be had. The player is told why, unless this site has no server.
 * @template Made
 * @param {Promise<Made>} making
 */
async function ifServerHelps(making) {
  /** @param {import("../online/api.js").Refusal} refusal */
  const doWithout = (refusal) => void (refusal.lacksServer || warn(t("noShortLink", { reason: refusal.message })));
  const made = making.catch(doWithout);
  isAskingServer = true;
  await whileWaitingFor(made, () => {});
  isAskingServer = false;
  return made;
}

/**
 * A link that holds the whole run, and needs no server. Where no link will do, the player gets a file instead.
 * @param {SharedGame} game
 * @param {string} [closing] Its last words.
 * @returns {Message | undefined}
 */
function raceMessage(game, closing = t("canYouBeatIt")) {
  const fragment = fragmentOf({ kind: "race", value: game.replay, name: game.isOwn ? playersName() : "" });
  const url = hrefOf(fragment);
  if (!url) return void giveFile("snake-challenge.txt", `${t("challengeFile")}\n${fragment}\n`);
  const { deed, picture } = describe(game);
  const confirmation = t(game.isOwn ? "challengeCopied" : "linkCopied");
  return { text: t("deedAnd", { deed, closing }), url, picture, confirmation };
}

/** Somebody else's game goes as a ghost, since a row on a table would be this player's. @param {SharedGame} game */
async function challengeMessage(game) {
  const joined = storedTable(game.activity?.id ?? "");
  let table = joined?.isGone ? undefined : joined;
  if (!table && game.isOwn && hasAddress()) table = await ifServerHelps(challengeFor(game.replay));
  if (!table) return raceMessage(game);
  await showPanel("challenge", table.code);
  return invitationTo(table);
}

/** @param {SharedGame} game */
export const shareChallenge = (game) => isAskingServer || onceMade(challengeMessage(game), share);

/** The answer to a race, which comes back as it came: in a link that holds the run. @param {SharedGame} game */
export function sendBack(game) {
  const { ghost = "", ghostName } = game.activity ?? {};
  const message = raceMessage(game, t("yourTurnAfter", { deed: deedIn(ghost, ghostName ?? t("deedYourName")) }));
  return message && share(message);
}

/** @param {string} text @param {string} name The file's. */
export function shareMaze(text, name) {
  const [url, confirmation] = [hrefOf(fragmentOf({ kind: "maze", value: packMaze(text) })), t("linkCopied")];
  if (url) return copyOrShare({ url, confirmation });
  if (!hasAddress()) return giveFile(name, text);
  const making = ifServerHelps(callServer("POST", "mazes", { maze: text, lang: language() }));
  const message = making.then((made) =>
    made ? { url: shortLink("shortmaze", made), confirmation } : void giveFile(name, text),
  );
  return onceMade(message, copyOrShare);
}

/** @param {import("../daily/courses.js").Course} course @param {string} date */
function courseLine(course, date) {
  const result = store.read(course)[date];
  if (!result) return `${MEDAL_SIGNS.none} ${t(`${course}Course`)}`;
  const { medal } = medalFor(course, date, result.score);
  const line = `${MEDAL_SIGNS[medal ?? "none"]} ${t(`${course}Course`)} ${t(`${course}Score`, result)}`;
  return result.helped ? t("stepwiseResult", { line }) : line;
}

/** @param {string} date @param {string} [course] The one whose run a friend should race, if it has one. */
export function shareDailyResult(date, course) {
  const [name, replay] = [playersName(), dailyRun(date, course)];
  const race = replay && hrefOf(fragmentOf({ kind: "race", value: replay, name }));
  const daily = hrefOf("#daily");
  const lines = [
    [t("dailyResult", { date, streak: streak() }), name].filter(Boolean).join(" · "),
    ...COURSE_NAMES.map((course) => courseLine(course, date)),
    race && t("raceMyRun", { url: race }),
    daily && t("playTheDaily", { url: daily }),
  ];
  const picture = replay ? describe({ replay, isOwn: true }).picture : undefined;
  return copyOrShare({ text: lines.filter(Boolean).join("\n"), picture, confirmation: t("resultCopied") });
}

/** @param {Way} way @param {SharedGame} game */
export async function shareGame(way, game) {
  if (way === "copyResult") return shareDailyResult(game.activity?.id ?? "", game.activity?.kind);
  if (way === "challenge") return shareChallenge(game);
  const { deed, picture } = describe(game);
  if (way === "savePicture") return saveFile(picture());
  const url = hrefOf(fragmentOf({ kind: "replay", value: game.replay }));
  if (!url) return giveFile("snake-replay.txt", game.replay);
  return copyOrShare({
    text: t("deedAnd", { deed, closing: t("watchIt") }),
    url,
    picture,
    confirmation: t("linkCopied"),
  });
}
