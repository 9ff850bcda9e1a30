// What a visitor downloads.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fromRoot } from "../../scripts/lib/run.js";
import { row } from "../report.js";
import { openPage } from "./page.js";

/** In gzipped bytes, for the element and for the site's first move. */
const CEILING = 190_000;

/** @param {string[]} names In dist/. */
const gzipped = (names) =>
  names.reduce((sum, name) => sum + execFileSync("gzip", ["-9nc", fromRoot("dist", name)]).length, 0);

/** @param {number} bytes */
const inKb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** It fails the run for a size over its ceiling. @param {import("@playwright/test").Browser} browser @param {string} site */
export async function measureSizes(browser, site) {
  /** @param {string} script */
  const wasmOf = (script) =>
    readdirSync(fromRoot("dist")).filter((name) => name.startsWith(`${script}-`) && name.endsWith(".wasm"));
  const wasm = wasmOf("snake-game");
  const element = gzipped(["snake-game.js", ...wasm]);
  row("`snake-game.js` and its wasm", `${inKb(element)} (wasm ${inKb(gzipped(wasm))})`);
  holdUnderCeiling("element", element);

  const online = wasmOf("snake-online");
  row(
    "`snake-online.js` and its wasm",
    `${inKb(gzipped(["snake-online.js", ...online]))} (wasm ${inKb(gzipped(online))})`,
  );

  const english = gzipped(await firstDownloads(browser, site, "en"));
  const chinese = gzipped(await firstDownloads(browser, site, "zh"));
  row("all that the site loads before the first move", `${inKb(english)} in English, ${inKb(chinese)} in Chinese`);
  holdUnderCeiling("site", Math.max(english, chinese));
}

/** @param {string} what @param {number} bytes */
function holdUnderCeiling(what, bytes) {
  if (bytes <= CEILING) return;
  console.error(`The ${what} is ${inKb(bytes)}, over its ceiling of ${inKb(CEILING)}.`);
  process.exitCode = 1;
}

/** @param {import("@playwright/test").Browser} browser @param {string} site @param {string} language */
async function firstDownloads(browser, site, language) {
  const page = await openPage(browser);
  const loaded = new Set();
  page.on("request", (request) => loaded.add(new URL(request.url()).pathname.slice(1) || "index.html"));
  await page.goto(`${site}?lang=${language}`, { waitUntil: "networkidle" });
  await page.close();
  return [...loaded];
}
