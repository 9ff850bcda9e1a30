// Which text tells of an obstacle, by what the player sees there.

import { nameObstacle } from "../paint/obstacles.js";
import { closestPhrase } from "../text/strings.js";

/**
 * @typedef {object} Telling How a game is put into words.
 * @property {import("../text/strings.js").Language} language
 * @property {import("../paint/obstacles.js").StoneNames} [stoneNames]
 */

/** The key that an obstacle's name has in each kind of text. @satisfies {Record<string, (name: string) => string>} */
const KEYS = {
  alone: (name) => name,
  match: (name) => `${name}Hit`,
  yourself: (name) => (name === "twin" ? "youHitTwin" : "youHitBody"),
  warning: (name) => `${name}Danger`,
};

/**
 * @param {import("../engine/position.js").Position} position
 * @param {{ cause: string, seat?: number, heading?: number, distance?: number }} obstacle By default it lies just ahead
 *   of the first snake.
 * @param {keyof typeof KEYS} use
 * @param {Telling} telling
 */
export function obstaclePhrase(position, { cause, seat = 0, heading, distance }, use, { language, stoneNames }) {
  const snake = position.seats[seat];
  const { closedRings } = snake.exit ?? position;
  const surroundings = { rules: position.rules, cells: position.cells(), stoneNames, closedRings };
  const name = nameObstacle(cause, { runs: snake.runs, heading: heading ?? snake.heading }, surroundings, distance);
  return closestPhrase(language, KEYS[use](name), KEYS[use](cause));
}
