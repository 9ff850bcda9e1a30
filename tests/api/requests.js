// Requests for the fuzzer. Most are right in all but one way, so that each gets as far as the check that is meant for it.

import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { fromRoot } from "../../scripts/lib/run.js";
import { readAndFree } from "../../www/game/engine/game.js";
import { LEVELS } from "../../www/page/campaign/levels.js";
import { Universe } from "../support/checkout-engine.js";
import { putTogether, seal, takeApart, unseal } from "./forgery.js";
import { FIELDS, MOST } from "./rules.js";

/** Takes pairs of a weight and an arbitrary. */
const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const seldom = (rare, usual = fc.constant(undefined)) => weighted([24, usual], [1, rare]);
const around = (limit) => fc.integer({ min: limit - 1, max: limit + 1 });
const place = fc.noBias(fc.nat(1_000_000));

const MARKUP = ["<", ">", '"', "'", "&", "&lt;", "<b>", '"><img src=x>', "</title>", "<!--", "{title}", "$1", "\\"];
const UNSEEN = [..." \0\t\n\r\x1b\x7f\x85\u00a0\u200b\u200d\u2028\u202e\u3000\ufeff\uffff"];
const piece = weighted(
  [8, fc.constantFrom(...MARKUP)],
  [8, fc.constantFrom(...UNSEEN)],
  [8, fc.constantFrom("Ann", "安", "🐍", "e\u0301", "İ")],
  [4, fc.string({ unit: "binary", maxLength: 2 })],
  [1, fc.constantFrom("\ud800", "\udfff")],
);
const oddText = fc.string({ unit: piece, maxLength: 4 });
const repeated = (count) => fc.tuple(fc.constantFrom(..."a安🐍<"), count).map(([sign, count]) => sign.repeat(count));
const name = weighted([3, fc.constantFrom("", "Ann", "Bob")], [6, oddText], [1, repeated(around(MOST.nameCharacters))]);

/** A function that makes a few cuts and insertions in a text. */
const editing = (insertion) =>
  fc.array(fc.tuple(place, fc.nat(2), insertion), { minLength: 1, maxLength: 3 }).map(
    (edits) => (original) =>
      edits.reduce((text, [place, cut, added]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + added + text.slice(at + cut);
      }, original),
  );
const changed = (value, change) => fc.tuple(value, change).map(([value, change]) => change(value));

const MAZES = [...LEVELS.map(({ maze }) => maze), ">1..2.\n....?.\n.1..b.\n......", "┏━━━━┓\n┃▶+..┃\n┃....┃\n┗━━━━┛"];
const side = fc.constantFrom(3, 4, 5, 64, 255, 256, 257);
const field = fc.tuple(side, side).map(([width, height]) => `${".".repeat(width)}\n`.repeat(height));
const setting = fc.oneof(
  fc.oneof(oddText, repeated(around(200))).map((name) => `name: ${name}\n`),
  fc.constantFrom("", "edges: wrap\n", "goal: 4294967295\n", "length: 0\n", "twists: mirror\n", "warps: on\n"),
);
const wholeMaze = fc
  .tuple(setting, weighted([1, fc.constantFrom(...MAZES)], [1, fc.constant("....\n.>..\n..#.\n....")], [1, field]))
  .map((parts) => parts.join(""));
const maze = weighted(
  [6, wholeMaze],
  [4, changed(wholeMaze, editing(fc.oneof(piece, fc.constantFrom(..."#.>^1a?@\n:"))))],
  [1, oddText],
);

const deal = fc
  .tuple(
    fc.constantFrom(
      ...Universe.modes().map(({ name }) => ({ mode: name })),
      ...Universe.twists().map(({ name }) => ({ twists: [name] })),
      ...LEVELS.slice(0, 8).map(({ maze }) => ({ level: maze })),
      ...[1, 2, 3].map((goal) => ({ width: 6, height: 6, edges: "wrap", goal })),
      { width: 4, height: 4, edges: "wrap" },
    ),
    fc.constantFrom(0, 7, 2 ** 32 - 1),
  )
  .map(([options, seed]) => ({ ...options, seed }));

/** A person's game, steered as the greedy pilot would. */
export function played(deal, steps, help) {
  const [guide, game] = [new Universe(deal), new Universe(deal)];
  guide.set_pilot("greedy");
  while (game.steps() < steps && !game.is_over()) {
    guide.tick();
    game.set_direction(guide.heading());
    game.tick();
  }
  if (help) game.note_help(help);
  guide.free();
  return readAndFree(game, () => game.replay());
}

export const PINNED = readdirSync(fromRoot("tests/data/replays")).map(
  (file) => readFileSync(fromRoot("tests/data/replays", file), "utf8").split(/\s/)[0],
);

const steps = weighted([1, fc.constant(0)], [9, fc.noBias(fc.nat(150))]);
const playedOn = (deal) =>
  fc.tuple(deal, steps, seldom(fc.constantFrom("pilot", "rewind", "stepwise"))).map((how) => played(...how));

const number = fc.oneof(fc.nat(20), fc.constantFrom(255, 256, 0xd800, 10_000, 2 ** 31, 2 ** 32 - 1, 2 ** 32));
const forging = (change) => (replay) => {
  const { version, sections } = takeApart(replay);
  return putTogether({ version, sections: change(sections) });
};
const changingNumbers = fc.tuple(place, place, number).map(([section, at, number]) =>
  forging((sections) => {
    const { numbers } = sections[section % sections.length];
    numbers[at % (numbers.length || 1)] = number;
    return sections;
  }),
);
const changingSections = fc
  .tuple(place, fc.nat(1), fc.array(fc.record({ tag: fc.nat(12), numbers: fc.array(number) }), { maxLength: 1 }))
  .map(([at, cut, added]) => forging((sections) => sections.toSpliced(at % sections.length, cut, ...added)));
/** Only version 2 has a section for the player. */
const namingThePlayer = oddText.map((name) => {
  const points = Array.from(name, (sign) => sign.codePointAt(0));
  const named = ({ numbers }) => ({ tag: 9, numbers: [...numbers.slice(0, 2), points.length, ...points] });
  return forging((sections) => sections.map((section) => (section.tag === 3 ? named(section) : section)));
});
const spoiling = weighted(
  [8, changingNumbers],
  [2, changingSections],
  [2, namingThePlayer],
  [
    2,
    editing(fc.base64String({ maxLength: 4 })).map(
      (edit) => (text) => seal({ ...unseal(text), payload: edit(unseal(text).payload) }),
    ),
  ],
  [1, fc.constantFrom(..."0123z").map((version) => (text) => seal({ ...unseal(text), version }))],
  [2, editing(piece)],
  [1, oddText.map((tail) => (text) => `${text} ${tail}`)],
  [1, around(MOST.replayBytes).map((length) => (text) => text.padEnd(length))],
);

function replayFor(tablesDeal) {
  const whole = weighted([16, playedOn(fc.constant(tablesDeal))], [3, playedOn(deal)], [1, fc.constantFrom(...PINNED)]);
  return fc.oneof(whole, changed(whole, spoiling));
}

const BROKEN_UTF8 = ["\xff", "\xc0\x80", "\xe5\xae", "\xed\xa0\x80", "\xf4\x90\x80\x80"];
const BROKEN_JSON = [...'{}[]",:\\\0', "", "\\u12", "\\ud800", "1e999", "\xef\xbb\xbf", '"name":"",', "[".repeat(5000)];

/** A failure would otherwise list its bytes as numbers. */
const legible = (bytes) =>
  Object.assign(bytes, { [fc.toStringMethod]: () => JSON.stringify(bytes.toString("latin1")) });

/** `isMangled` marks bytes on which readers of JSON may differ, as they do over a key that comes twice. */
function bodyOf(kind, tablesDeal) {
  const lang = weighted([9, fc.constantFrom(undefined, "en", "zh", "zh-CN")], [1, oddText]);
  const values = { name, maze, lang, replay: replayFor(tablesDeal) };
  const fields = fc.record(Object.fromEntries(FIELDS[kind].map((key) => [key, values[key]])));
  const wrongValue = fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined });
  const wrongField = fc.tuple(fields, fc.constantFrom(...FIELDS[kind], "other", "__proto__"), wrongValue);
  const asBytes = (value) => value.map((value) => Buffer.from(JSON.stringify(value)));
  const whole = asBytes(fields);
  const padded = fc
    .tuple(whole, around(MOST.bodyBytes))
    .map(([bytes, length]) => Buffer.concat([bytes, Buffer.alloc(length, " ")], length));
  const edited = changed(
    whole.map((bytes) => bytes.toString("latin1")),
    editing(fc.constantFrom(...BROKEN_UTF8, ...BROKEN_JSON)),
  ).map((text) => Buffer.from(text, "latin1"));
  const plain = weighted(
    [28, whole],
    [2, asBytes(wrongField.map(([fields, key, value]) => ({ ...fields, [key]: value })))],
    [1, padded],
  );
  const mangled = weighted(
    [4, edited],
    [1, asBytes(fc.jsonValue())],
    [1, fc.uint8Array().map((bytes) => Buffer.from(bytes))],
  );
  return weighted(
    [8, fc.record({ body: plain.map(legible) })],
    [1, fc.record({ body: mangled.map(legible), isMangled: fc.constant(true) })],
  );
}

/** They are few, so that callers meet their own rows and each other's. */
export const SECRETS = ["a".repeat(16), "b".repeat(64), "' OR ''=' <c> $1 \\", "d".repeat(32)];
const secret = fc.constantFrom(...SECRETS);
const oddSecrets = fc.oneof(
  fc.oneof(around(16), around(64)).map((length) => "s".repeat(length)),
  around(MOST.secrets).map((count) => Array.from({ length: count }, (_, at) => SECRETS[at % 3]).join(".")),
  fc.constantFrom(".", `${SECRETS[0]}.`, "é".repeat(16)),
);
const bearer = (secrets) => secrets.map((text) => `Bearer ${text}`);
const authorization = weighted(
  [16, bearer(secret)],
  [4, bearer(fc.array(secret, { minLength: 2, maxLength: 4 }).map((secrets) => secrets.join(".")))],
  [3, fc.constant(undefined)],
  [2, bearer(oddSecrets)],
  [1, fc.constantFrom("", "Bearer", `Basic ${SECRETS[0]}`)],
);

function requestFor(tablesDeal) {
  const strayCode = seldom(fc.constantFrom("BBBBBBBBBB", "%00", "%FF", "%27%22%3C", "B".repeat(2000)));
  const of = (kind, parts) =>
    fc
      .tuple(
        fc.record({ kind: fc.constant(kind), authorization, origin: seldom(fc.constant("null")), ...parts }),
        kind in FIELDS ? bodyOf(kind, tablesDeal) : fc.constant({}),
      )
      .map(([head, body]) => ({ ...head, ...body }));
  return weighted(
    [4, of("challenge")],
    [8, of("run", { strayCode })],
    [4, of("world")],
    [4, of("maze")],
    [1, of("remove", { strayCode, row: fc.nat(2) })],
    [1, fc.oneof(of("leave", { strayCode }), of("leaveWorld"))],
  );
}

export const FULL_TABLES_DEAL = { width: 8, height: 8, seed: 1 };

/** Some requests in a row, about one table: a new one on `deal`, or now and then one that is full. */
export const visit = seldom(fc.constant(FULL_TABLES_DEAL), deal).chain((deal) =>
  fc.record({
    deal: fc.constant(deal),
    requests: fc.array(requestFor(deal), { minLength: 1, maxLength: 20, size: "max" }),
  }),
);
