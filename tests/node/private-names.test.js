// The element's script and the site shorten the names of private properties. No other name may be among those.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { namesPrivateTo, privateNames, textFilesIn, wordsIn } from "../../scripts/lib/private-names.js";
import { fromRoot } from "../../scripts/lib/run.js";

test("a property is private only if nothing can ask for it by its name", () => {
  const inner = [
    "export const thing = { isPrivate: 1, word: 2, isQuoted: 3, inTemplate: 4, isShared: 5, isExported: 6 };",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a script's text.
    'export const isExported = (node) => [node.dataset.isShown, "isQuoted", `inTemplate ${node.isPrivate}`];',
  ];
  assert.deepEqual(namesPrivateTo(inner, ["/** @property {number} isShared */"]), ["isPrivate"]);
});

/** These tell how the code works, and so name its private parts. */
const ABOUT_THE_CODE = /\/(architecture|camera|performance|testing)\.md$/;

test("no name that the docs give to a host is shortened", () => {
  const pages = ["README.md", "CHANGELOG.md", ...textFilesIn("docs")].filter((path) => !ABOUT_THE_CODE.test(path));
  const code = pages.flatMap((path) => readFileSync(fromRoot(path), "utf8").match(/```.*?```|`.*?`/gs) ?? []);
  const documented = new Set(code.flatMap(wordsIn));
  const names = privateNames();
  assert.notEqual(names.length, 0);
  assert.deepEqual(
    names.filter((name) => documented.has(name)),
    [],
    "Name a public property in www/game/element/dom.d.ts or element.js, and it keeps its name.",
  );
});
