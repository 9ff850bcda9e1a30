// What the people and computers in a room are called, and what each wears.

import { artOf, distance, isDark, jade, LEAST_DISTANCE, LOOKS, namePlayer, WARDROBE } from "../online-api.js";
import { t } from "./text/text.js";

/**
 * @typedef {import("./engine/client.js").Seat} Seat
 * @typedef {import("../paint/seats.js").Look} Skin
 * @typedef {import("../text/strings.js").Language} Language
 */

/** A chosen name, or else a made-up one in the reader's language. @param {Seat} one @param {Language} language */
export function nameOf({ look, alias, computer }, language, suffix = "") {
  if (computer) return t(language, "roomComputer", { name: namePlayer(language, computer) + suffix });
  if (look.name) return look.name + suffix;
  const [firsts, seconds] = [t(language, "roomAliasFirsts"), t(language, "roomAliasSeconds")].map((list) =>
    list.split(","),
  );
  const [first, second] = [firsts[alias % firsts.length], seconds[Math.floor(alias / firsts.length) % seconds.length]];
  return t(language, "roomAlias", { first, second }) + suffix;
}

/** Namesakes are numbered. @param {Seat[]} all @param {Language} language */
export function namesOf(all, language) {
  const names = all.map((one) => nameOf(one, language));
  return all.map((one, place) => {
    const number = names.slice(0, place + 1).filter((name) => name === names[place]).length;
    return nameOf(one, language, number > 1 ? ` ${number}` : "");
  });
}

/** Those of a round, or in the lobby those who would play it. @param {import("./engine/client.js").Room} room @returns {Seat[]} */
export function seatsOf({ seats, roster, computers }) {
  if (seats.length) return seats;
  const people = roster.members
    .filter(({ seat }) => seat !== undefined)
    .map(({ id, look, alias }) => ({ member: id, look, alias }));
  const others = computers.map((computer) => ({ computer, look: { name: "", skin: "" }, alias: 0 }));
  return [...people, ...others].slice(0, roster.mostSeats);
}

/** @param {Seat} one */
function chosenSkin({ look, computer }) {
  const skin = look.skin || "jade";
  return !computer && WARDROBE.skin.some((known) => known === skin) && artOf({ skin }).skin;
}

/** The colours come round again, each time with other patterns. @param {Skin[]} skins @param {number} seat */
function mixOf(skins, seat) {
  const { onLight, onDark } = skins[seat % skins.length];
  return { ...LOOKS[(seat + Math.floor(seat / skins.length)) % LOOKS.length], onLight, onDark };
}

/**
 * Each wears their own skin, unless it would pass for one that is already worn. The player's own comes first, so that it
 * is the snake that they know. In a crowd only theirs is kept apart, so that no snake changes as others come and go.
 * The classic looks have no skins, and give each seat its own.
 * @param {Seat[]} seats
 * @param {number | undefined} own
 * @param {import("../paint/themes.js").Theme} theme
 * @returns {Skin[] | undefined}
 */
export function skinsOf(seats, own, theme) {
  if (theme.style !== "smooth") return undefined;
  const shade = isDark(theme.board) ? "onDark" : "onLight";
  /** @type {Skin[]} */
  const worn = [];
  /** @param {Skin} skin */
  const apart = (skin) => Math.min(...Object.values(worn).map((other) => distance(other[shade], skin[shade])));
  if (own !== undefined) worn[own] = { ...theme.pattern, onLight: theme.body, onDark: theme.body };
  const spares = [...LOOKS, jade];
  if (seats.length > spares.length) {
    const isUnlikeOwn = (/** @type {Skin} */ skin) => distance(skin[shade], theme.body) >= LEAST_DISTANCE;
    const others = spares.filter(isUnlikeOwn);
    return seats.map((one, seat) => {
      const wanted = chosenSkin(one);
      return worn[seat] ?? (wanted && isUnlikeOwn(wanted) ? wanted : mixOf(others, seat));
    });
  }
  for (const [seat, one] of seats.entries()) {
    const wanted = chosenSkin(one);
    if (wanted && apart(wanted) >= LEAST_DISTANCE) worn[seat] ??= wanted;
  }
  for (const seat of seats.keys()) {
    worn[seat] ??=
      spares.find((spare) => apart(spare) >= LEAST_DISTANCE) ?? spares.find(apart) ?? spares[seat % spares.length];
  }
  return worn;
}
