// Who is in a room: as a list in its lobby, and by place after a game.

import { h, namePlayer } from "../../online-api.js";
import { nameOf, namesOf, seatsOf } from "../people.js";
import { COMPUTERS } from "../setup.js";
import { button, group, heading, iconButton, toggle } from "./parts.js";

/**
 * @typedef {import("./parts.js").Context} Context
 * @typedef {import("../engine/client.js").Member} Member
 */

const MOST_COMPUTERS = 7;
/** A longer list is folded, so that what follows it stays in reach on a phone. */
const MOST_ROWS = 8;
const FOLDED_ROWS = 5;

/**
 * @param {Context} context
 * @param {HTMLElement[]} rows The player's own has the class "own", and always shows.
 * @param {string} [label]
 * @returns {import("./parts.js").Child[]}
 */
function foldedList({ t, local, change }, rows, label) {
  const isLong = rows.length > MOST_ROWS;
  const showsAll = !!local.showsAll;
  const shown = rows.filter((row, place) => !isLong || showsAll || place < FOLDED_ROWS || row.matches(".own"));
  return [
    h("ul", { "aria-label": label }, ...shown),
    isLong && toggle("all", t("roomShowAll", { count: rows.length }), showsAll, () => change({ showsAll: !showsAll })),
  ];
}

/** @param {Context} context @returns {(member: Member) => HTMLElement} A member's name with their roles. */
function namer({ visit, model, t }) {
  const { members, host } = visit.room.roster;
  const names = namesOf(members, model.language);
  return (member) => {
    const name = h("bdi", {}, names[members.indexOf(member)]);
    const roles = [member === visit.me && t("roomYou"), member.id === host && t("roomHost")].filter(Boolean);
    return h("span", { class: "who" }, name, " ", h("small", {}, roles.join(" · ")));
  };
}

/** @param {Context} context @param {Member} member */
const trophies = ({ t }, { wins }) =>
  wins > 0 &&
  h(
    "span",
    { class: "wins", role: "img", "aria-label": t("roomWins", { wins }), title: t("roomWins", { wins }) },
    `★ ${wins}`,
  );

/** @param {Context} context @param {Member} member */
function readiness({ visit, t }, { isAway, isReady, onlyWatches, seat }) {
  if (isAway) return h("span", { class: "state" }, t("roomIsAway"));
  if (isReady) return h("span", { class: "state is-ready" }, t("roomIsReady"));
  if (seat === undefined && !onlyWatches && !visit.source) return h("span", { class: "state" }, t("roomIsInLine"));
  return h("span", { class: "state" }, t(onlyWatches ? "roomIsWatching" : "roomIsNotReady"));
}

/** It takes two presses, since whoever is removed cannot come back. @param {Context} context @param {Member} member */
function removeButton({ visit, model, t, local, change }, member) {
  const { id } = member;
  const label = t("roomRemove", { name: nameOf(member, model.language) });
  if (local.removing !== id) return iconButton(`remove ${id}`, "cross", label, () => change({ removing: id }));
  return button(`remove ${id}`, t("roomSure"), () => visit.ask({ remove: id }), { class: "strong", title: label });
}

/** @param {Context} context @returns {import("./parts.js").Child[]} */
export function players(context) {
  const { visit, model, t, chip } = context;
  const { room, isHost } = visit;
  const { members, mostSeats } = room.roster;
  const isMeadow = room.setup.format === "meadow";
  const computers = isMeadow ? [] : room.setup.computers;
  const seats = seatsOf(room);
  const nameWithRoles = namer(context);
  /** @param {(computers: import("../engine/client.js").Computer[]) => import("../engine/client.js").Computer[]} change */
  const choose = (change) => visit.choose(({ computers }) => ({ computers: change(computers) }));
  const people = members.map((member) =>
    h(
      "li",
      { class: [member.isAway && "away", member === visit.me && "own"].filter(Boolean).join(" ") },
      chip(member.seat),
      nameWithRoles(member),
      trophies(context, member),
      readiness(context, member),
      isHost && member !== visit.me && removeButton(context, member),
    ),
  );
  const playing = members.filter(({ onlyWatches }) => !onlyWatches).length;
  const computersSeats = [...seats.keys()].filter((seat) => seats[seat].computer);
  const machines = computers.map((computer, place) => {
    const name = nameOf({ computer, look: { name: "", skin: "" }, alias: 0 }, model.language);
    const remove = () => choose((all) => all.toSpliced(place, 1));
    return h(
      "li",
      {},
      chip(computersSeats[place]),
      h("span", { class: "who" }, name),
      isHost && iconButton(`computer ${place}`, "cross", t("roomRemove", { name }), remove),
    );
  });
  const taken = Math.min(mostSeats, playing + computers.length);
  const adders = COMPUTERS.map((computer) =>
    button(`add ${computer}`, `+ ${namePlayer(model.language, computer)}`, () => choose((all) => [...all, computer]), {
      class: "toggle",
    }),
  );
  return [
    heading(t("roomPlayers"), t("roomSeats", { taken, seats: mostSeats })),
    ...foldedList(context, [...people, ...machines]),
    isMeadow && taken < mostSeats && h("p", { class: "remark" }, t("roomComputersFill")),
    isHost && !isMeadow && taken < mostSeats && computers.length < MOST_COMPUTERS && group(t("roomAdd"), ...adders),
  ];
}

/** The last game's seats from the first place down, and then whoever had none. @param {Context} context */
export function standings(context) {
  const { visit, model, t, chip } = context;
  const { room, names, race } = visit;
  const { members, places, isPublic } = room.roster;
  const nameWithRoles = namer(context);
  const figureOf = (/** @type {number} */ seat) => {
    const { score = 0, wins = 0 } = model.state.snakes[seat] ?? {};
    return !race && model.match?.roundsToWin ? wins : score;
  };
  /** @param {Member} member */
  const prospects = (member) => [
    trophies(context, member),
    !isPublic &&
      (member.isReady || member.isAway || member.onlyWatches || member.seat === undefined) &&
      readiness(context, member),
  ];
  const seated = [...room.seats.keys()]
    .sort((a, b) => places[a] - places[b])
    .map((seat) => {
      const member = members.find(({ id }) => id === room.seats[seat].member);
      return h(
        "li",
        { class: seat === room.seat && "own" },
        h("span", { class: "place" }, String(places[seat])),
        chip(seat),
        member ? nameWithRoles(member) : h("span", { class: "who" }, h("bdi", {}, names[seat])),
        ...(member ? prospects(member) : []),
        h("b", { class: "figure" }, String(figureOf(seat))),
      );
    });
  const others = members
    .filter(({ seat }) => seat === undefined)
    .map((member) =>
      h(
        "li",
        { class: member === visit.me && "own" },
        h("span", { class: "place" }),
        chip(undefined),
        nameWithRoles(member),
        ...prospects(member),
        h("b", { class: "figure" }),
      ),
    );
  return foldedList(context, [...seated, ...others], t("roomStandings"));
}
