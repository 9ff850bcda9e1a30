// The built files in Chromium. Each part prints rows for docs/performance.md; name some to run only those.

import { chromium } from "@playwright/test";
import { ensureChromium, QUIET } from "../scripts/lib/browsers.js";
import { fromRoot } from "../scripts/lib/run.js";
import { files, listen } from "../scripts/lib/serve.js";
import { measureCrowd } from "./browser/crowd.js";
import { measureFirstMove } from "./browser/first-move.js";
import { measureKeys } from "./browser/keys.js";
import { measureMeadow } from "./browser/meadow.js";
import { measurePhone } from "./browser/phone.js";
import { measurePlay } from "./browser/play.js";
import { measureSizes } from "./browser/sizes.js";

/** @type {Record<string, typeof measureSizes>} */
const PARTS = {
  sizes: measureSizes,
  "first-move": measureFirstMove,
  play: measurePlay,
  phone: measurePhone,
  meadow: measureMeadow,
  crowd: measureCrowd,
  keys: measureKeys,
};
const chosen = process.argv.slice(2);

const server = await listen(files(fromRoot("dist")));
// Without a GPU the main thread draws the canvas itself, so its time shows all that a picture costs.
const browser = await chromium.launch({ executablePath: await ensureChromium(), args: [...QUIET, "--disable-gpu"] });
try {
  for (const name of chosen.length ? chosen : Object.keys(PARTS)) await PARTS[name](browser, server.url);
} finally {
  await browser.close();
  server.close();
}
