// snake-universe verify REPLAY

import { snapshot } from "../../www/game/engine/state.js";
import { peek } from "../../www/game/engine/universes.js";
import { isSameDeal } from "../../www/game/engine/verify.js";
import { engine, inner } from "../../www/game/engine/wasm.js";
import { clockTime } from "../../www/game/text/strings.js";
import { gameOf, RULE_FLAGS, refuseFlags, seedOf } from "../arguments.js";
import { counted, describeRules, table } from "../format.js";
import { InputError, messageOf } from "../input-error.js";
import { hideLogins } from "../logins.js";
import { isFile } from "../players/players.js";
import { printable } from "../printable.js";
import { readText } from "../read-text.js";

/**
 * @typedef {import("../arguments.js").Flags} Flags
 * @typedef {import("../../www/game/engine/wasm.js").Universe} Universe
 */

const STDIN = 0;
const IN_LINK = /[#&](?:replay|race)=(.*)/s;

/** @param {string[]} operands @param {Flags} flags */
export async function verify(operands, flags) {
  if (operands.length !== 1) throw new InputError("verify needs one replay, as in: snake-universe verify game.txt");
  refuseFlags("verify", flags, ["games", "timeout", "max-steps", "out"]);
  const game = open(operands[0], flags);
  game.seek(game.last_step() ?? 0);

  const { seed, steps, winner, snakes } = snapshot(game, "paused");
  // A replay of one snake does not name its player.
  const names = snakes.length > 1 ? game.players() : [null];
  const players = snakes.map(({ seat, status, cause, score, length }) => {
    return { name: names[seat], status, cause, score, length };
  });
  const json = {
    rules: game.rules(),
    seed,
    steps,
    time: game.played_ms(),
    helps: game.helps(),
    over: game.is_over(),
    winner,
    ...(snakes.length === 1 && { score: game.score(), eaten: game.eaten(), ending: game.ending() ?? null }),
    players,
  };
  const rows = players.map(({ name, status, cause, score, length }, seat) => {
    return [name === null ? seat : `${seat} ${name}`, score, length, cause ? `${status}: ${cause}` : status];
  });
  const lines = [
    `${describeRules(json.rules)}: seed ${seed}`,
    `${counted(steps, "step")} in ${clockTime(json.time)}. Help: ${json.helps.join(", ") || "none"}.`,
    printable(describeEnd(game)),
  ];
  return { json, text: `${lines.join("\n")}\n\n${table([["Seat", "Score", "Length", "At the end"], ...rows])}` };
}

/**
 * Another deal is refused before a step is played.
 * @param {string} given A file, a link, a replay or "-".
 * @param {Flags} flags
 */
function open(given, flags) {
  const isRead = given === "-" || isFile(given);
  const text = isRead ? readText(given === "-" ? STDIN : given, "the replay") : given;
  const replay = (text.match(IN_LINK)?.[1] ?? text).trim();
  try {
    peek(inner.deal_of(replay), (claimed) => checkDeal(claimed, flags));
    return engine.Universe.watch(replay);
  } catch (error) {
    const isNoReplay = !isRead && /** @type {{ code?: string }} */ (error).code === "replay_unknown";
    if (!isNoReplay) throw new InputError(messageOf(error));
    throw new InputError(`"${hideLogins(given, [given]).slice(0, 200)}" is neither a file nor a replay.`);
  }
}

/** @param {Universe} claimed @param {Flags} flags */
function checkDeal(claimed, flags) {
  const seed = seedOf(flags) ?? claimed.seed();
  if (seed !== claimed.seed()) throw new InputError(`The replay has seed ${claimed.seed()}, not ${seed}.`);
  if (!RULE_FLAGS.some((name) => name in flags)) return;
  const rules = claimed.rules();
  const { options } = gameOf(flags, rules.snakes);
  if (!peek(new engine.Universe({ ...options, seed }), (wanted) => isSameDeal(claimed, wanted))) {
    throw new InputError(`The replay has other rules than those given. Its game is ${describeRules(rules)}.`);
  }
}

/** @param {Universe} game */
function describeEnd(game) {
  const names = game.players();
  const winner = game.winner();
  if (!game.is_over()) return "It stops before the game's end.";
  if (names.length === 1) return winner === undefined ? "The snake died." : `The snake won: ${game.ending()}.`;
  return winner === undefined ? "A draw." : `${names[winner]} won, in seat ${winner}.`;
}
