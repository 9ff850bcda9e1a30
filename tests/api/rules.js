// What docs/challenges.md says that a request must be refused for. The engine in pkg/ judges its replay or its maze.

import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/lib/run.js";
import { readAndFree } from "../../www/game/engine/game.js";
import { Universe } from "../support/checkout-engine.js";
import { takeApart } from "./forgery.js";

export const MOST = { bodyBytes: 100_000, replayBytes: 32_000, nameCharacters: 16, secrets: 32, rows: 200 };

/** The strings that each kind of request reads from its body. Only `lang` may be left out. */
export const FIELDS = {
  challenge: ["name", "replay", "lang"],
  run: ["name", "replay", "lang"],
  world: ["replay"],
  maze: ["maze", "lang"],
};

/** By reason, from the table of refusals. A semicolon there leads to the row's next status. */
export const STATUSES = {};
const docs = readFileSync(fromRoot("docs/challenges.md"), "utf8");
for (const [, statuses, groups] of docs.matchAll(/^\| (\d{3}(?:, \d{3})*) +\|(.*)\|/gm)) {
  for (const [place, group] of groups.split(";").entries())
    for (const reason of group.match(/\w+/g)) STATUSES[reason] = Number(statuses.split(", ")[place]);
}

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Its seed and all of its rules. The key of the records would leave out some, such as a maze's name. */
function dealIn(replay) {
  const { version, sections } = takeApart(replay);
  const [first] = sections.map(({ numbers }) => numbers);
  if (version === "1") return `${first[2]} ${first.slice(4)}`;
  const rules = sections.filter(({ tag }) => [1, 2, 5, 6].includes(tag));
  return [first[1], ...rules.map(({ numbers }) => numbers)].join(" ");
}

/** Undefined for a text that is no replay. */
export const gameIn = (replay) =>
  attempt(() =>
    readAndFree(Universe.from_replay(replay), (game) => ({
      figures: { score: game.score(), eaten: game.eaten(), steps: game.steps(), won: game.status() === 2 },
      deal: dealIn(game.replay()),
      snakes: game.rules().snakes,
      // Help that came before any step is forgotten.
      wasHelped: (game.steps() > 0 && game.helps().length > 0) || game.players()[0] !== "person",
    })),
  );

export const tidyMaze = (maze) => attempt(() => Universe.read_level(maze));

/** The server's reader also takes an array, as the fields in their order. */
export function fieldsIn({ kind, body }) {
  const value = attempt(() => JSON.parse(body.toString()));
  return Array.isArray(value) ? Object.fromEntries(value.map((field, at) => [FIELDS[kind][at], field])) : value;
}

function secretFaults({ kind, authorization }) {
  if (authorization === undefined) return ["challenge", "run", "maze"].includes(kind) ? [] : ["bad_secret"];
  const secrets = authorization.match(/^Bearer ([ -~]*)$/)?.[1].split(".");
  const areGood = secrets?.length <= MOST.secrets && secrets.every(({ length }) => length >= 16 && length <= 64);
  return areGood ? [] : ["bad_secret"];
}

function replayFaults(kind, replay, table) {
  if (Buffer.byteLength(replay) > MOST.replayBytes) return ["too_large"];
  const game = gameIn(replay);
  // The server looks at the header before it plays a step.
  if (!game) return ["bad_replay", "replay_newer", kind === "run" ? "other_deal" : "several_snakes"];
  return [
    game.snakes > 1 && "several_snakes",
    game.wasHelped && "helped",
    kind !== "challenge" && game.figures.steps === 0 && "no_steps",
    kind === "run" && game.deal !== gameIn(table.deal).deal && "other_deal",
  ];
}

function bodyFaults({ kind, body }, table) {
  if (body.length > MOST.bodyBytes) return ["too_large"];
  const fields = { lang: "", ...fieldsIn({ kind, body }) };
  if (!FIELDS[kind].every((key) => fields[key]?.isWellFormed?.())) return ["bad_body"];
  if (kind === "maze") return [tidyMaze(fields.maze) === undefined && "bad_maze"];
  const name = kind === "world" ? "" : fields.name.replace(/^\p{White_Space}+|\p{White_Space}+$/gu, "");
  return [[...name].length > MOST.nameCharacters && "name_too_long", ...replayFaults(kind, fields.replay, table)];
}

/** Each reason that the server may give. With none it must do as it is asked. `table` is as its caller sees it. */
export function faultsOf(request, table) {
  const { kind, origin, strayCode, row } = request;
  return [
    origin && "foreign_origin",
    strayCode && kind !== "leave" && "no_such_challenge",
    kind === "run" && table.runs.length === MOST.rows && "table_full",
    kind === "remove" && table.runs[row] && !table.runs[row].yours && !table.yours && "not_yours",
    ...secretFaults(request),
    ...(kind in FIELDS ? bodyFaults(request, table) : []),
  ].filter(Boolean);
}
