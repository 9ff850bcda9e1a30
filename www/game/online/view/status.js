// What a player in a room is waiting for, in one line.

import { say } from "../../online-api.js";
import { nameOf } from "../people.js";
import { problemText } from "../text/text.js";

/** @typedef {import("./parts.js").Context} Context */

const MOST_NAMED = 3;

/** Between games. @param {Context} context */
export function lobbyStatus({ visit, model, t }) {
  const { room, me, objection, secondsLeft, membership } = visit;
  const { members, isPublic } = room.roster;
  if (membership.line === "lost") return t("roomReconnecting");
  if (membership.line === "connecting" || visit.isJoiningIn) return t(isPublic ? "roomFinding" : "roomConnecting");
  if (model.error) return model.error.message;
  if (objection) return problemText(model.language, objection);
  const players = members.filter(({ onlyWatches }) => !onlyWatches);
  if (players.length + room.computers.length < 2) return t(visit.isHost ? "roomNeedsOthers" : "roomNeedsPlayers");
  if (secondsLeft !== undefined && secondsLeft <= 2) return t("roomStarting");
  if (isPublic && secondsLeft !== undefined) return t("roomNextGame", { seconds: secondsLeft });
  const deadline = secondsLeft === undefined ? "" : t("roomStartsIn", { seconds: secondsLeft });
  if (!me?.isReady && !me?.onlyWatches) return deadline || (isPublic ? "" : t("roomNeedsYou"));
  const awaited = players.filter(({ isReady, isAway }) => !isReady || isAway);
  if (!awaited.length) return t("roomStarting");
  return `${waitingFor(awaited, model.language, t)} ${deadline}`.trim();
}

/** @param {Context["visit"]["room"]["roster"]["members"]} awaited @param {Context["model"]["language"]} language @param {Context["t"]} t */
function waitingFor(awaited, language, t) {
  if (awaited.length > MOST_NAMED) return t("roomWaitsForMany", { count: awaited.length });
  const names = awaited.map((member) => nameOf(member, language)).join(say(language, "listGap"));
  return names && t("roomWaitsFor", { names });
}

/** While a game is on. It is empty for a player who is simply playing. @param {Context} context @returns {string[]} */
export function playStatus({ visit, model, t }) {
  const { room, seat, race, source, me } = visit;
  const { outcome, whyOut } = model;
  if (visit.membership.line === "lost") return [t("roomReconnecting")];
  if (visit.isHeld) {
    const awaited = room.roster.members.filter((member) => member.isAway && member.seat !== undefined);
    return [t("roomHeld"), waitingFor(awaited, model.language, t)];
  }
  if (outcome)
    return source?.finalPosition.hasNextRound && visit.phase === "playing"
      ? [outcome.title, `${outcome.reason} ${t("roomNextRound")}`]
      : [];
  const following = race && race.followed !== seat ? t("roomFollowing", { name: visit.names[race.followed] }) : "";
  const watching = following || t("roomOnlyWatching");
  if (visit.isJoiningIn) return [];
  if (visit.canJoinIn) return ["", watching];
  if (seat === undefined) return ["", me?.onlyWatches ? watching : `${watching} ${t("roomWatching")}`];
  if (race && !race.isRunning(seat)) return ["", `${t("roomRunOver")} ${following}`];
  if (whyOut) return ["", whyOut];
  if (room.seats[seat].isMinded) return [t(race ? "roomHandingBack" : "roomMinded")];
  return [];
}
