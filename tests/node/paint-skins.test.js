// The twelve skins.

import assert from "node:assert/strict";
import { test } from "node:test";
import { contrast } from "../../www/game/paint/colours.js";
import { seatInk } from "../../www/game/paint/seats.js";
import { styleOf } from "../../www/game/paint/styles/styles.js";
import { checkLooks, resolveTheme } from "../../www/game/paint/themes.js";
import { hasArt, WARDROBE } from "../../www/game/paint/wardrobe/wardrobe.js";
import { cell, Easel, frameOf, images, snakeOf } from "./paint-easel.js";

const themeOf = (looks, isDark, host = {}) =>
  resolveTheme(looks, isDark, { getPropertyValue: (name) => host[name] ?? "" });

test("there are twelve skins, each with a pattern of its own", () => {
  assert.ok(WARDROBE.skin.every((skin) => hasArt({ skin })));
  assert.equal(new Set(WARDROBE.skin.map((skin) => themeOf({ skin }).pattern.mark)).size, 12);
});

test("every skin stands out 3:1 on every board and its scoreboard, light and dark", () => {
  for (const board of WARDROBE.board) {
    for (const skin of WARDROBE.skin) {
      for (const theme of [themeOf({ board, skin }, false), themeOf({ board, skin }, true)]) {
        const { body, rim } = styleOf(theme).skin(theme, theme);
        const ratio = Math.max(contrast(body, theme.board), contrast(rim, theme.board));
        assert.ok(ratio >= 3, `${skin} on ${board} ${theme.board}: ${ratio}`);
        assert.ok(contrast(seatInk(theme, 0), theme.background) >= 3, `${skin} beside ${board}`);
      }
    }
  }
});

test("a skin's marks lie on every cell of a long snake, and point toward its head", () => {
  const easel = new Easel({ skin: "tiger" });
  const marks = easel.paint(frameOf([snakeOf([cell(18, 2), cell(1, 2)])]));
  const own = [...marks, ...images(marks).flatMap(({ copied }) => copied)].filter(
    ({ svg }) => svg === easel.theme.pattern.mark,
  );
  // All but the head's cell and the tip of the tail. A mark is drawn with the head to its left.
  assert.deepEqual(
    own.map(({ angle }) => Math.cos(angle)),
    Array(16).fill(-1),
  );
});

test("a host's body colour is laid over the skin, and the other themes wear none", () => {
  globalThis.CSS = { supports: () => true };
  assert.equal(themeOf({ skin: "koi" }, false, { "--snake-body": "#123456" }).body, "#123456");
  assert.deepEqual(themeOf({ theme: "console", skin: "koi", board: "spring" }), themeOf({ theme: "console" }));
});

test("an unknown board, skin or food is refused by name", () => {
  for (const attribute of ["board", "skin", "food"]) {
    assert.throws(() => checkLooks({ [attribute]: "plaid" }), {
      code: "bad_value",
      message: new RegExp(`${attribute}.*plaid`),
    });
  }
});

test("contrast is WCAG's", () => {
  assert.equal(contrast("#ffffff", "#000000").toFixed(1), "21.0");
  assert.equal(contrast("#767676", "#ffffff").toFixed(2), "4.54");
});
