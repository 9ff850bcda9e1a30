// What a screen reader is told of the comings and goings in a room.

import { nameOf } from "../people.js";
import { rulesInWords } from "./rules.js";

/** @typedef {import("../engine/client.js").Room} Room */

/** @param {import("./parts.js").Context} context @param {Room} before */
export function newsSince(context, before) {
  const { visit, model, t } = context;
  const { room } = visit;
  const [earlier, now] = [before, room].map(({ roster }) => roster.members.filter(({ id }) => id !== room.member));
  if (!before.roster.members.length) return "";
  /** @param {"roomJoined" | "roomLeft" | "roomNowReady"} phrase @param {import("../engine/client.js").Member[]} members */
  const tell = (phrase, members) => members.map((member) => t(phrase, { name: nameOf(member, model.language) }));
  const news = [
    ...tell(
      "roomJoined",
      now.filter(({ id }) => earlier.every((old) => old.id !== id)),
    ),
    ...tell(
      "roomLeft",
      earlier.filter(({ id }) => now.every((one) => one.id !== id)),
    ),
    ...tell(
      "roomNowReady",
      now.filter(({ id, isReady }) => isReady && earlier.some((old) => old.id === id && !old.isReady)),
    ),
    visit.isHost && before.roster.host !== room.member && t("roomNowHost"),
    !visit.isHost &&
      JSON.stringify(before.setup) !== JSON.stringify(room.setup) &&
      t("roomNewRules", { rules: rulesInWords(context) }),
  ];
  return news.filter(Boolean).join(" ");
}
