// A host's own words, and the names that the package's types and docs list by hand.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ATTRIBUTES } from "../../www/game/element/attributes.js";
import { EN as ROOM_EN } from "../../www/game/online/text/en.js";
import { ZH as ROOM_ZH } from "../../www/game/online/text/zh.js";
import { THEME_NAMES } from "../../www/game/paint/themes.js";
import { EN } from "../../www/game/text/en.js";
import { explain, nameHelps, say } from "../../www/game/text/strings.js";
import { checkStrings } from "../../www/game/text/wording.js";
import { Universe } from "./site-support.js";

const over = (code, strings) => ({ code, tag: "de", strings: checkStrings(strings) });

function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test("a host's text takes the place of one key, and the rest fall back", () => {
  const strings = { shortOfBest: "noch {gap}", pilotHelp: "Automatik", listGap: " / ", best: undefined };
  assert.equal(say(over("en", strings), "shortOfBest", { gap: 3 }), "noch 3");
  assert.equal(nameHelps(over("en", strings), ["pilot", "rewind"]), "Automatik / rewind");
  assert.deepEqual([say(over("en", strings), "best"), say(over("zh", strings), "best")], ["Best", "最佳"]);
});

test("an error is reworded by its code", () => {
  const german = over("en", { bad_value: "{option}: {value} geht nicht, nur {choices}{min}" });
  const badEdges = errorOf(() => new Universe({ edges: "soft" }));
  const unknown = errorOf(() => new Universe({ colour: 1 }));
  assert.equal(explain(badEdges, german), 'edges: "soft" geht nicht, nur wall, wrap');
  assert.equal(explain(unknown, german), unknown.message);
});

test("a Chinese error has the engine's own words in Chinese, and the user's as they were written", () => {
  const inChinese = (options) =>
    explain(
      errorOf(() => new Universe(options)),
      "zh",
    );
  assert.equal(inChinese({ twists: ["keys", "crates"] }), "这两种玩法不能同时使用：钥匙 + 推箱");
  assert.match(inChinese({ level: "twists: mirror portals\n....\n....\n....\n...." }), /：(镜像|传送) \+ (镜像|传送)$/);
  assert.match(inChinese({ edges: {} }), /^edges 不能是 一个对象；/);
  assert.match(inChinese({ edges: "an object" }), /^edges 不能是 "an object"；/);
});

test("bad strings are refused, with the key at fault", () => {
  for (const [strings, message] of [
    ["Punkte", /strings must be an object/],
    [{ scroe: "Punkte" }, /docs\/strings\.md, not "scroe"/],
    [{ toString: "x" }, /not "toString"/],
    [{ score: 3 }, /strings\.score must be a text, not 3/],
    [{ shortOfBest: "noch {lücke} {points}" }, /strings\.shortOfBest must be a text with only gap in braces/],
    [{ score: "{score}" }, /strings\.score must be a text with nothing in braces/],
  ]) {
    assert.throws(() => checkStrings(strings), { code: "bad_value", message });
  }
});

test("a room's Chinese texts take the same values as its English ones, and each has 256 made-up names", () => {
  const values = (texts) => Object.entries(texts).map(([key, text]) => [key, text.match(/{\w+}/g)?.sort()]);
  assert.deepEqual(values(ROOM_ZH), values(ROOM_EN));
  for (const { roomAliasFirsts, roomAliasSeconds } of [ROOM_EN, ROOM_ZH]) {
    assert.equal(new Set(roomAliasFirsts.split(",")).size * new Set(roomAliasSeconds.split(",")).size, 256);
  }
});

test("docs/strings.md lists every key with its text, and each documented error code is a key", () => {
  const rows = [...readFileSync("docs/strings.md", "utf8").matchAll(/^\| `(\w+)` +\| (?:`"(.*)"`|(.*?)) *\|$/gm)];
  assert.deepEqual(Object.fromEntries(rows.map(([, key, quoted, plain]) => [key, quoted ?? plain])), {
    ...EN,
    ...ROOM_EN,
  });
  const table = readFileSync("docs/api.md", "utf8").split("## Errors")[1].match(/^\|.*/gm).join();
  const codes = table.match(/(?<=`)\w+(?=`)/g);
  assert.deepEqual(
    codes.filter((code) => errorOf(() => checkStrings({ [code]: "" }))),
    ["replay_mismatch"],
  );
});

test("the JSX declaration has every attribute, and the engine's own names", () => {
  const text = readFileSync("www/game/react.d.ts", "utf8");
  const namesOf = (attribute) => text.match(new RegExp(`\\b${attribute}\\?: (.*);`))[1].match(/\w+/g);
  assert.deepEqual(
    ATTRIBUTES.filter((name) => !new RegExp(`^  "?${name}"?\\?:`, "m").test(text)),
    [],
  );
  assert.deepEqual(namesOf("theme"), THEME_NAMES);
  assert.deepEqual(namesOf("mode"), errorOf(() => new Universe({ mode: "?" })).choices);
  assert.deepEqual(namesOf("pilot"), errorOf(() => new Universe().set_pilot("?")).choices);
});
