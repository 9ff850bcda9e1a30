// The logic behind what the player sees and presses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkConfig, readConfig } from "../../www/game/element/config.js";
import { newsOf } from "../../www/game/element/narrator.js";
import { placeCard } from "../../www/game/element/view/card-place.js";
import { keyLabel, learnKey } from "../../www/game/input/key-labels.js";
import { canBind, codeOf } from "../../www/game/input/keys.js";
import { EN } from "../../www/game/text/en.js";
import { ZH } from "../../www/game/text/zh.js";
import { EN as SITE_EN } from "../../www/page/text/en.js";
import { EN as PLAY_EN } from "../../www/page/text/in-play/en.js";
import { ZH as PLAY_ZH } from "../../www/page/text/in-play/zh.js";
import { EN as PANEL_EN } from "../../www/page/text/later/en.js";
import { ZH as PANEL_ZH } from "../../www/page/text/later/zh.js";
import { dailyRules, nameBoard, nameDaily } from "../../www/page/text/rules.js";
import { ZH as SITE_ZH } from "../../www/page/text/zh.js";
import { Universe } from "./site-support.js";

test("both languages have every text, with the same values in it", () => {
  const values = (texts) => Object.entries(texts).map(([key, text]) => [key, text.match(/{\w+}/g)?.sort()]);
  assert.deepEqual(values(ZH), values(EN));
  assert.deepEqual(values(SITE_ZH), values(SITE_EN));
  assert.deepEqual(values(PLAY_ZH), values(PLAY_EN));
  assert.deepEqual(values(PANEL_ZH), values(PANEL_EN));
});

test("keywords in attributes may be in any case, and users' text stays as it is", () => {
  const attributes = {
    mode: "Torus",
    edges: "WALL",
    speed: " Fast",
    theme: "Jade",
    pilot: "Greedy",
    controls: "NONE",
    level: " name: A",
    replay: "snk1Ab",
  };
  const config = readConfig((name) => attributes[name] ?? null);
  checkConfig(config);
  const { mode, edges, speed, level } = config.options;
  assert.deepEqual(
    [mode, edges, speed, config.looks.theme, config.pilot, config.controls, level, config.replay],
    ["torus", "wall", "fast", "jade", "greedy", "none", " name: A", "snk1Ab"],
  );
});

test("a key with no code is known by what it types", () => {
  const codes = ["w", "W", " ", "8", "ArrowUp", "Enter"].map((key) => codeOf({ code: "", key }));
  assert.deepEqual(codes, ["KeyW", "KeyW", "Space", "Digit8", "ArrowUp", "Enter"]);
  assert.equal(codeOf({ code: "Unidentified", key: "p" }), "KeyP");
  assert.equal(codeOf({ code: "KeyW", key: "z" }), "KeyW");
});

test("keys that never reach the game cannot be bound", () => {
  const codes = ["ControlLeft", "AltRight", "MetaLeft", "ShiftLeft", "CapsLock", "Tab", "", "KeyC", "F2"];
  assert.deepEqual(codes.filter(canBind), ["KeyC", "F2"]);
});

test("keys are named as they are printed", () => {
  const labels = (language) =>
    ["Space", "NumpadEnter", "BracketLeft", "NumpadAdd", "KeyW", "Digit2"].map((code) => keyLabel(code, language));
  assert.deepEqual(labels("en"), ["Space", "Enter", "[", "+", "W", "2"]);
  learnKey({ code: "KeyW", key: "z" });
  learnKey({ code: "Digit2", key: "é" });
  learnKey({ code: "BracketLeft", key: "{", shiftKey: true });
  assert.deepEqual(labels("zh"), ["空格", "回车", "[", "+", "Z", "2"]);
});

test("no key is named by a code that no keyboard prints", () => {
  const codes = ["F11", "Home", "Delete", "NumLock", "ContextMenu", "NumpadComma", "MediaPlayPause", "Lang1"];
  const labels = codes.map((code) => keyLabel(code, "zh"));
  assert.deepEqual(labels, ["F11", "Home", "Del", "NumLk", "☰", ",", "特殊键", "特殊键"]);
});

test("a result is read aloud with one stop after each part", () => {
  const news = (language, status, words) =>
    newsOf({ state: { status }, language, outcome: { headline: "8", ...words } }, "end");
  assert.equal(news("en", "won", { title: EN.cleared, stars: 2 }), "Score 8. Cleared! Stars: 2 of 3");
  assert.equal(
    news("en", "dead", { title: EN.newBest, reason: EN.wall }),
    "Game over. Hit the wall. Score 8. New best!",
  );
  assert.equal(news("zh", "dead", { title: ZH.over, reason: ZH.wall }), "游戏结束。撞到墙了。得分 8");
});

test("a card stays in the frame and off the head, wherever that is", () => {
  for (const [bottom, board] of [
    [568, { top: 52, bottom: 430 }],
    [320, { top: 4, bottom: 316 }],
    [800, { top: 52, bottom: 790 }],
  ]) {
    for (const height of [44, 100, 200]) {
      for (let headRow = 0; headRow < 16; headRow++) {
        for (const promptIsLow of [undefined, true, false]) {
          const { top, maxHeight } = placeCard({
            frame: { top: 0, bottom },
            board,
            rows: 16,
            headRow,
            height,
            promptIsLow,
          });
          const cell = (board.bottom - board.top) / 16;
          const end = top + Math.min(height, maxHeight);
          assert.ok(top >= 0 && end <= bottom && maxHeight >= Math.min(height, 100));
          assert.ok(end <= board.top + headRow * cell || top >= board.top + (headRow + 1) * cell);
        }
      }
    }
  }
});

test("records of one size are told apart by their board", () => {
  const name = ({ key, ...rules }, days = {}) => {
    const result = { key, rules, at: Date.UTC(2030, 2, 4, 12) };
    return nameDaily(result, days) || nameBoard(result);
  };
  const level = `#>${".".repeat(18)}\n${`${".".repeat(20)}\n`.repeat(15)}`;
  const boards = [
    {},
    { speed: "fast" },
    { speed: 500 },
    { width: 16, height: 20 },
    { level },
    { level: `name: Mine\n${level}` },
  ];
  assert.deepEqual(
    boards.map((options) => name(new Universe(options).rules())),
    ["", "", "", "", "Unnamed maze", "Mine"],
  );
  assert.equal(name(dailyRules("2030-03-05")), "Daily challenge 2030-03-05");
  const open = dailyRules("2030-03-04");
  assert.deepEqual([name(open), name(open, { "2030-03-04": {} })], ["", "Daily challenge 2030-03-04"]);
});
