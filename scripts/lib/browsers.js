// Finds the browsers that tests and benchmarks drive, and installs them where that is possible.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { announce, ask, attempt, fail, tool } from "./run.js";

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/** Only as root, as on a build machine: a script should not ask for a password. @param {string} name */
function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !ask("apt-get", ["--version"])) return;
  announce(`Installing ${name} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], { env });
}

/** The path of a Chromium, which also goes into `CHROMIUM` for child processes. */
export async function ensureChromium() {
  const own = (await import("@playwright/test")).chromium.executablePath();
  const find = () =>
    process.env.CHROMIUM ?? onPath(["chromium", "google-chrome", "chromium-browser"]) ?? [own].find(existsSync);
  if (!find()) installFromDebian("chromium");
  if (!find()) {
    announce("Downloading Chromium with Playwright");
    attempt(...tool("@playwright/test", "playwright", ["install", "--no-shell", "chromium"]));
  }
  process.env.CHROMIUM = find() ?? fail("No Chromium. Install one, or set CHROMIUM to the path of Chromium or Chrome.");
  return process.env.CHROMIUM;
}

export function ensureFirefox() {
  const usual = ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"];
  const find = () => process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]) ?? usual.find(existsSync);
  if (!find()) installFromDebian("firefox-esr");
  process.env.FIREFOX = find() ?? fail("No Firefox. Install it, or set FIREFOX to its path.");
}

/** Keeps Chromium from calling home. */
export const QUIET = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
