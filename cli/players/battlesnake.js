// A game as the body of a request in version 1 of Battlesnake's API.

import { CELL_KINDS, cellsAlong } from "../../www/game/engine/cells.js";
import { playerIn } from "../../www/game/engine/position.js";

const FULL_HEALTH = 100;
/** What can kill and has no name in that API. A head or a body that belongs to no listed snake is a twin's. */
const HAZARDS = new Set(["stone", "chest", "crate", "statue", "mine", "head", "body"]);

/** @param {import("./players.js").Table} table @param {number} seat */
export function requestBody({ game: { position }, settings, id }, seat) {
  const { width, height, foods } = settings.rules;
  /** Its y grows upward. @param {number} cell */
  const point = (cell) => ({ x: cell % width, y: height - 1 - Math.floor(cell / width) });
  const { seats } = position;
  const bodies = seats.map(({ runs }) => cellsAlong(runs, width));
  const snakes = seats.map(({ length }, place) => {
    const cells = bodies[place];
    // What is still coiled lies stacked on the tail.
    const body = Array.from({ length }, (_, part) => point(cells[Math.min(part, cells.length - 1)]));
    return {
      id: `seat-${place}`,
      name: seats.length > 1 ? playerIn(position, place) : "solo",
      health: FULL_HEALTH,
      body,
      latency: "0",
      head: body[0],
      length,
      shout: "",
      squad: "",
      customizations: { color: "#888888", head: "default", tail: "default" },
    };
  });
  const covered = new Set(bodies.filter((_, place) => seats[place].isOnBoard).flat());
  const hazards = [];
  for (const [cell, kind] of position.cells().entries()) {
    if (HAZARDS.has(CELL_KINDS[kind]) && !covered.has(cell)) hazards.push(point(cell));
  }
  return {
    game: {
      id,
      ruleset: { name: rulesetName(settings.rules), version: "snake-universe", settings: rulesetSettings(foods) },
      map: "standard",
      timeout: settings.timeoutMs,
      source: "custom",
    },
    turn: position.steps,
    board: {
      height,
      width,
      food: Array.from(position.foods(), point),
      hazards,
      snakes: snakes.filter((_, place) => seats[place].isOnBoard && !seats[place].exit),
    },
    you: snakes[seat],
  };
}

/** @param {import("../../www/game/engine/wasm.js").RulesInfo} rules */
function rulesetName({ edges, snakes }) {
  if (edges === "wrap") return "wrapped";
  return snakes > 1 ? "standard" : "solo";
}

/** Servers in typed languages need every field, even those of other rulesets. @param {number} foods */
const rulesetSettings = (foods) => ({
  foodSpawnChance: 0,
  minimumFood: foods,
  hazardDamagePerTurn: FULL_HEALTH,
  royale: { shrinkEveryNTurns: 0 },
  squad: { allowBodyCollisions: false, sharedElimination: false, sharedHealth: false, sharedLength: false },
});
