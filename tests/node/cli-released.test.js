// The command's released options and JSON. Fields may be added; none of these may go or change.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { folderWith } from "./cli-support.js";

const { files, runs } = JSON.parse(readFileSync("tests/data/released/command-2.json", "utf8"));

/** `actual` without the fields that `released` lacks. */
function cutTo(released, actual) {
  if (Array.isArray(actual)) return actual.map((item, place) => cutTo(released?.[place], item));
  if (![released, actual].every((value) => value && typeof value === "object")) return actual;
  return Object.fromEntries(Object.entries(released).map(([name, field]) => [name, cutTo(field, actual[name])]));
}

for (const { line, json } of runs) {
  test(`"${line}" gives the JSON that it did`, async (t) => {
    assert.deepEqual(cutTo(json, await folderWith(t, files).json(line)), json);
  });
}
