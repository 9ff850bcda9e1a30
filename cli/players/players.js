// Turns each BOT of the command line into a player.

import { statSync } from "node:fs";
import { checkPilot } from "../../www/game/engine/catalogue.js";
import { attempt } from "../../www/game/engine/errors.js";
import { InputError } from "../input-error.js";
import { hasLogin, withoutLogin } from "../logins.js";
import { ModuleBot } from "./module-bot.js";
import { ServerBot } from "./server-bot.js";

/**
 * @typedef {object} Table A game in play, as a bot is told of it.
 * @property {import("../../www/game/engine/game.js").Game} game
 * @property {import("../arguments.js").Settings} settings
 * @property {string} id
 * @property {import("./worker.js").Change[]} history All that has changed the game since its deal.
 *
 * @typedef {object} Bot `start` and `move` reject with a message that reads on from the bot's name.
 * @property {string} label Its name in replays, which are passed round, and so has no folder and no password.
 * @property {(table: Table, seat: number) => Promise<void>} start
 * @property {(table: Table, seat: number) => Promise<import("../../www/game/engine/board.js").Answer>} move
 * @property {(table: Table, seat: number) => Promise<void>} [end]
 * @property {() => void} [close]
 *
 * @typedef {object} Player
 * @property {string} name As it was given, but for a URL's login.
 * @property {Bot} [bot] None for a built-in pilot.
 */

/** The engine lists its pilots when it is asked for one that it lacks. @returns {readonly string[]} */
export function pilotNames() {
  try {
    checkPilot("");
  } catch (error) {
    return /** @type {{ choices: string[] }} */ (error).choices;
  }
  throw new Error("The engine has a pilot with no name.");
}

/** It starts nothing yet. @param {string} name @returns {Player} */
export function playerOf(name) {
  if (pilotNames().includes(name)) return { name };
  if (/^https?:\/\//i.test(name)) {
    if (!URL.canParse(name)) throw new InputError(`"${name}" is not a valid URL.`);
    const url = new URL(name);
    return { name: hasLogin(url) ? withoutLogin(url).href : name, bot: new ServerBot(url) };
  }
  if (!/\.[cm]?js$/i.test(name)) {
    const kinds = `a pilot (${pilotNames().join(", ")}), a .js or .mjs file, or a server's http:// URL`;
    throw new InputError(`A bot must be ${kinds}, not "${name}"`);
  }
  if (!isFile(name)) throw new InputError(`There is no file "${name}".`);
  return { name, bot: new ModuleBot(name) };
}

/** @param {string} path */
export const isFile = (path) => !!attempt(() => !statSync(path).isDirectory());
