// snake-universe match BOT BOT…

import { DEFAULT_FOLDER, nthSeed, settingsOf } from "../arguments.js";
import { counted, describeRun, table } from "../format.js";
import { InputError } from "../input-error.js";
import { play } from "../play.js";
import { playerOf } from "../players/players.js";
import { printable } from "../printable.js";
import { Progress } from "../progress.js";
import { ReplayFolder } from "../replay-folder.js";
import { meanOf, wilson } from "../statistics.js";

/**
 * @typedef {import("../players/players.js").Player} Player
 * @typedef {import("../play.js").Played & { seats: number[], file: string | null }} Game `seats` holds each one's player.
 */

/** A file's name has this much of each player's, so that those of eight still fit. */
const NAME_CHARACTERS = 20;

/** @param {string[]} names @param {import("../arguments.js").Flags} flags */
export async function match(names, flags) {
  if (names.length < 2) throw new InputError("match needs two bots or more, as in: snake-universe match bot.mjs rival");
  const everyone = names.map(playerOf);
  const settings = settingsOf(flags, everyone.length);
  const files = Array.from({ length: settings.games }, (_, nth) => fileName(nth, settings.games, everyone));
  const folder = new ReplayFolder(String(flags.out ?? DEFAULT_FOLDER), files);
  const games = await playAll(everyone, settings, folder);

  const players = everyone.map(({ name }, player) => summarise(name, player, games));
  const results = games.map(({ seed, seats, leaders, steps, scores, isStopped, file }) => {
    const winner = leaders.length === 1 ? seats[leaders[0]] : null;
    return { seed, seats, winner, steps, scores, stopped: isStopped, replay: file };
  });
  const rows = players.map(({ name, wins, draws, losses, forfeits, share, interval, mean }) => [
    ...[name, wins, draws, losses, forfeits],
    percent(share),
    interval.map(percent).join(" to "),
    mean.toFixed(1),
  ]);
  const titles = ["Bot", "Wins", "Draws", "Losses", "Forfeits", "Won", "95% interval", "Mean score"];
  const saved = `Saved ${counted(games.filter(({ file }) => file).length, "replay")} in ${printable(folder.path)}.`;
  return {
    json: { rules: settings.rules, seed: settings.seed, games: games.length, players, results },
    text: [describeRun(settings), table([titles, ...rows]), `${saved} Drop one on the site to watch it.`].join("\n\n"),
  };
}

/** @param {number} share */
const percent = (share) => `${Math.round(share * 100)}%`;

/** Each seat's player. All move on by one seat in each game. @param {number} nth @param {Player[]} everyone */
const seatsIn = (nth, everyone) => everyone.map((_, seat) => (seat + nth) % everyone.length);

/**
 * Each seed is played once for each player.
 * @param {Player[]} everyone
 * @param {import("../arguments.js").Settings} settings
 * @param {ReplayFolder} folder
 */
async function playAll(everyone, settings, folder) {
  const progress = new Progress(settings.games);
  /** @type {Game[]} */
  const games = [];
  try {
    for (let nth = 0; nth < settings.games; nth++) {
      progress.noteGame();
      const seats = seatsIn(nth, everyone);
      const seated = seats.map((player) => everyone[player]);
      const played = await play(seated, settings, nthSeed(settings, Math.floor(nth / everyone.length)), progress);
      const file = played.replay ? folder.save(nth, played.replay) : null;
      games.push({ ...played, replay: undefined, seats, file });
    }
  } finally {
    progress.clear();
    for (const { bot } of everyone) bot?.close?.();
  }
  return games;
}

/** For example "02-rival-vs-bot.txt". @param {number} nth @param {number} games @param {Player[]} everyone */
function fileName(nth, games, everyone) {
  const seated = seatsIn(nth, everyone).map((player) => everyone[player]);
  const stems = seated.map(({ name, bot }) => (bot?.label ?? name).replace(/\.[cm]?js$/i, ""));
  const safe = stems.map((stem) => stem.replace(/[^\w.]+/g, "_").slice(0, NAME_CHARACTERS));
  return `${String(nth + 1).padStart(String(games).length, "0")}-${safe.join("-vs-")}.txt`;
}

/** @param {string} name @param {number} player @param {Game[]} games */
function summarise(name, player, games) {
  const own = games.map((game) => ({ ...game, seat: game.seats.indexOf(player) }));
  const led = own.filter(({ leaders, seat }) => leaders.includes(seat));
  const wins = led.filter(({ leaders }) => leaders.length === 1).length;
  const faults = own.flatMap(({ faults, seat }) => faults[seat]);
  return {
    name,
    wins,
    draws: led.length - wins,
    losses: games.length - led.length,
    forfeits: faults.length,
    share: wins / games.length,
    interval: wilson(wins, games.length),
    mean: meanOf(own.map(({ scores, seat }) => scores[seat])),
    faults,
  };
}
