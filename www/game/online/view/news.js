// What has changed in a room, in words.

import { nameOf } from "../people.js";
import { rulesInWords } from "./rules.js";

/** @typedef {import("../engine/client.js").Member} Member */

/**
 * Friends are shown who comes and goes; strangers do so all the time. The rest is plain to see in a lobby, and is for a screen reader.
 * @param {import("./parts.js").Context} context
 * @param {import("../engine/client.js").Room} before
 * @returns {{ shown: string, spoken: string }}
 */
export function newsSince(context, before) {
  const { visit, model, t } = context;
  const { room, isHost } = visit;
  if (room.roster.isPublic) return { shown: "", spoken: "" };
  const [earlier, now] = [before, room].map(({ roster }) => roster.members.filter(({ id }) => id !== room.member));
  /** @param {"roomJoined" | "roomLeft" | "roomNowReady"} phrase @param {Member[]} members */
  const tell = (phrase, members) => members.map((member) => t(phrase, { name: nameOf(member, model.language) }));
  /** @param {Member[]} members @param {Member[]} others */
  const without = (members, others) => members.filter(({ id }) => others.every((other) => other.id !== id));
  const ready = (/** @type {Member[]} */ members) => members.filter(({ isReady }) => isReady);
  const shown = [...tell("roomJoined", without(now, earlier)), ...tell("roomLeft", without(earlier, now))];
  if (isHost && before.roster.host !== room.member) shown.push(t("roomNowHost"));
  const spoken = tell("roomNowReady", without(ready(now), ready(earlier)));
  const hasNewRules = JSON.stringify(before.setup) !== JSON.stringify(room.setup);
  if (hasNewRules && !isHost) spoken.push(t("roomNewRules", { rules: rulesInWords(context) }));
  return { shown: shown.join(" "), spoken: spoken.join(" ") };
}
