// Files as editors save them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decode } from "../../www/page/sharing/decode.js";

const TEXT = "name: 迷宫\r\n#.>.";
const UTF_16 = Buffer.from(`\ufeff${TEXT}`, "utf16le");

test("UTF-8 decodes, and so does whatever a byte-order mark names", () => {
  for (const bytes of [Buffer.from(TEXT), Buffer.from(`\ufeff${TEXT}`), UTF_16, Buffer.from(UTF_16).swap16()]) {
    assert.equal(decode(bytes), TEXT);
  }
});

test("any other encoding is refused, and never guessed", () => {
  const western = Buffer.from("name: Größe\n#", "latin1");
  const chinese = Buffer.from("name: \xc3\xd4\xb9\xac\n#", "latin1");
  for (const bytes of [western, chinese, UTF_16.subarray(0, -1), readFileSync("www/page/icons/icon-192.png")]) {
    assert.throws(() => decode(bytes), TypeError);
  }
});
