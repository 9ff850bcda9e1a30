// Choosing a match: in the meadow, against the computer, against a friend, or with seats of the player's own choice.

import { h, nameTwists, wordsOf } from "../../game/site-api.js";
import { LEVELS } from "../campaign/levels.js";
import { fromText } from "../editor/maze.js";
import { snakeChip, thumbnail } from "../editor/picture.js";
import { meadowChoices } from "../meadow/choices.js";
import { choose, closeAndPlay, openPanel, playIfItFits } from "../shell/dialog/dialog.js";
import { buttonRow, choice, heading, toggle } from "../shell/dialog/fields.js";
import { gallery, pictureButton } from "../shell/dialog/gallery.js";
import { iconButton } from "../shell/dialog/icons.js";
import { pictureOf } from "../shell/dialog/pictures.js";
import { button } from "../shell/site.js";
import { nameIn } from "../store/mazes.js";
import { store } from "../store/store.js";
import { language, t } from "../text/later/text.js";
import { pickedTwists } from "../twists/sets.js";
import { nameOfPlayer } from "./activity.js";

const RIVALS = /** @type {const} */ (["novice", "rival", "master"]);
const SEATS = { least: 2, most: 8 };
const FIRST_CHOICES = { players: "person rival rival", contest: "arena", matchBoard: "", matchTwists: "" };
const OPEN_BOARD = `${".".repeat(20)}\n`.repeat(16);

/** The first seat's snake, and then each rival's. */
const SNAKES = ["2,1 0,1 0,3", "3,2 5,2 5,0", "3,3 1,3", "3,0 4,0 4,1"];
/** How each rival is seen to play. */
const RIVAL_SCENES = {
  novice: { snakes: ["3,1 0,1 0,3", "5,3 3,3"], food: "4,1" },
  rival: { snakes: ["2,1 0,1 0,3", "4,2 4,3 1,3"], food: "4,0" },
  master: { snakes: ["2,1 0,1", "4,0 4,2 1,2 1,3 5,3"], food: "5,1" },
};

export function open() {
  openPanel({
    title: () => t("versus"),
    shape: "roomy",
    render: () => [...meadowChoices(), ...readyMade(), ...ownMatch()],
  });
}

/** @param {string[]} snakes @param {string} foods */
const scene = (snakes, foods) => pictureOf({ width: 6, height: 4, snakes, foods }, 240);

/** @param {Record<string, string>} attributes */
const playing = (attributes) => () => closeAndPlay({ kind: "versus", attributes });

function readyMade() {
  const tally = store.read("tally");
  const duels = RIVALS.map((rival) => {
    const { snakes, food } = RIVAL_SCENES[rival];
    const exhibit = { name: nameOfPlayer(rival), line: t(`${rival}Line`), picture: scene(snakes, food) };
    return pictureButton(exhibit, playing({ players: `person ${rival}` }), tally[rival] && t("tally", tally[rival]));
  });
  const sharing = t(matchMedia("(pointer: coarse)").matches ? "twoPlayersTouch" : "twoPlayersKeys");
  return [
    heading(t("againstComputer"), t("firstToThree")),
    h("div", { class: "cards" }, ...duels),
    h(
      "div",
      { class: "cards beside" },
      pictureButton(
        { name: t("twoPlayers"), line: sharing, picture: scene(SNAKES.slice(0, 2), "3,1") },
        playing({ players: "person person" }),
      ),
      pictureButton(
        { name: t("arena"), line: t("arenaLine"), picture: scene(SNAKES, "1,2 5,3") },
        playing({ players: `person ${RIVALS.join(" ")}`, contest: "arena" }),
      ),
    ),
  ];
}

/** The open board, the campaign's plain mazes and the player's own, each by a name that can be remembered. */
const boards = () => [
  { id: "", name: t("openBoard"), level: "" },
  ...LEVELS.filter(({ maze }) => !fromText(maze).header.twists).map(({ name, maze }) => ({
    id: name,
    name: t(name),
    level: maze,
  })),
  ...store.read("mazes").map((level) => ({ id: `own ${nameIn(level)}`, name: nameIn(level) || t("maze"), level })),
];

function ownMatch() {
  const chosen = { ...FIRST_CHOICES, ...store.read("choices") };
  const players = wordsOf(chosen.players);
  const { level } = boards().find(({ id }) => id === chosen.matchBoard) ?? boards()[0];
  /** @param {string[]} next */
  const seat = (next) => choose("players", next.join(" "));
  const kinds = Object.fromEntries(["person", ...RIVALS].map((player) => [player, nameOfPlayer(player)]));
  const contests = { duel: t("duel"), arena: t("arena") };
  const seats = players.map((player, place) => {
    const row = choice(t("seat", { number: place + 1 }), `seat-${place}`, kinds, player, (value) =>
      seat(players.with(place, value)),
    );
    row.querySelector("legend")?.append(snakeChip(place));
    return row;
  });
  const picked = pickedTwists();
  const twists = chosen.matchTwists && picked.join(" ");
  // A maze's goal would cut a match short.
  const attributes = {
    players: chosen.players,
    contest: chosen.contest,
    ...(level && { level, goal: "0" }),
    ...(twists && { twists }),
  };
  return [
    heading(t("ownMatch"), t(chosen.contest === "arena" ? "arenaRules" : "duelRules")),
    choice(t("contest"), "contest", contests, chosen.contest, (value) => choose("contest", value)),
    h("div", { class: "seats" }, ...seats),
    buttonRow(
      iconButton("plus", t("addSnake"), () => seat([...players, "rival"]), { disabled: players.length >= SEATS.most }),
      iconButton("bin", t("removeSnake"), () => seat(players.slice(0, -1)), {
        disabled: players.length <= SEATS.least,
      }),
    ),
    gallery({
      legend: t("board"),
      name: "matchBoard",
      exhibits: boards().map(({ id, name, level }) => ({
        value: id,
        name,
        picture: thumbnail(level || OPEN_BOARD, 110),
      })),
      chosen: chosen.matchBoard,
      choose: (value) => choose("matchBoard", value),
      layout: "reel small framed",
    }),
    picked.length > 0 &&
      toggle(t("withTwists", { twists: nameTwists(language(), picked) }), !!twists, (isOn) =>
        choose("matchTwists", isOn ? "on" : ""),
      ),
    buttonRow(button(t("playMatch"), () => playIfItFits({ kind: "versus", attributes }), { class: "main" })),
  ];
}
