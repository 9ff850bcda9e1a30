// snake-universe bench BOT…

import { nthSeed, refuseFlags, settingsOf } from "../arguments.js";
import { describeRun, table } from "../format.js";
import { InputError } from "../input-error.js";
import { play } from "../play.js";
import { playerOf } from "../players/players.js";
import { Progress } from "../progress.js";
import { meanOf, spreadOf } from "../statistics.js";

/** The pilots that play beside the bots. The meadow's characters are not made for playing alone. */
const YARDSTICKS = ["greedy", "champion", "novice", "rival", "master"];

/** Master takes seconds over a game that the others play at once, so it plays only the first few unless it is named. */
const MASTERS_GAMES = 3;

/** @param {string[]} names @param {import("../arguments.js").Flags} flags */
export async function bench(names, flags) {
  if (names.length === 0) throw new InputError("bench needs a bot, as in: snake-universe bench bot.mjs");
  refuseFlags("bench", flags, ["out", "contest"]);
  const settings = settingsOf(flags, 1);
  const everyone = [...names, ...YARDSTICKS.filter((name) => !names.includes(name))].map(playerOf);
  const counts = everyone.map(({ name }) =>
    name === "master" && !names.includes(name) ? Math.min(MASTERS_GAMES, settings.games) : settings.games,
  );
  const progress = new Progress(counts.reduce((sum, count) => sum + count));
  const players = [];
  for (const [place, player] of everyone.entries()) {
    const games = [];
    for (let nth = 0; nth < counts[place]; nth++) {
      progress.noteGame();
      games.push(await play([player], settings, nthSeed(settings, nth), progress));
    }
    player.bot?.close?.();
    players.push(summarise(player.name, games));
  }
  progress.clear();

  const rows = players.map((player) => [
    ...[player.name, player.games, player.mean.toFixed(1), player.deviation.toFixed(1)],
    ...[player.min, player.median, player.max, player.wins, player.stopped, player.forfeits],
    player.meanSteps.toFixed(0),
  ]);
  const titles = ["Bot", "Games", "Mean", "Std dev", "Min", "Median", "Max", "Wins", "Stopped", "Forfeits", "Steps"];
  const { rules, seed, games } = settings;
  return { json: { rules, seed, games, players }, text: `${describeRun(settings)}\n\n${table([titles, ...rows])}` };
}

/** @param {string} name @param {import("../play.js").Played[]} games */
function summarise(name, games) {
  const scores = games.map(({ scores }) => scores[0]);
  const faults = games.flatMap(({ faults }) => faults[0]);
  return {
    name,
    games: games.length,
    wins: games.filter(({ leaders }) => leaders.length).length,
    ...spreadOf(scores),
    meanSteps: meanOf(games.map(({ steps }) => steps)),
    stopped: games.filter(({ isStopped }) => isStopped).length,
    forfeits: faults.length,
    scores,
    faults,
  };
}
