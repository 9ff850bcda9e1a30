// Finds the browsers that tests and benchmarks drive, and installs them where that is possible.

import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { announce, ask, attempt, fail, tool } from "./run.js";

/** @param {string[]} names */
export function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/** Only as root, as on a build machine: a script should not ask for a password. @param {...string} names */
export function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !ask("apt-get", ["--version"])) return;
  announce(`Installing ${names.join(", ")} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...names], { env });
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

/**
 * Chromium without its own windows and menus, which opens a page in half the time. Where there is none, the whole browser
 * serves. Its path goes into `CHROMIUM_SHELL` for child processes.
 */
export async function ensureHeadlessShell() {
  const find = () => process.env.CHROMIUM_SHELL ?? process.env.CHROMIUM ?? onPath(["chromium-headless-shell"]);
  if (!find()) installFromDebian("chromium-headless-shell");
  process.env.CHROMIUM_SHELL = find() ?? (await ensureChromium());
}

/** The path of a Firefox, which also goes into `FIREFOX` for child processes. */
export function ensureFirefox() {
  const usual = ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"];
  const find = () => process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]) ?? usual.find(existsSync);
  if (!find()) installFromDebian("firefox-esr");
  process.env.FIREFOX = find() ?? fail("No Firefox. Install it, or set FIREFOX to its path.");
  return process.env.FIREFOX;
}

const WEBKIT_PACKAGES = [
  "webkit2gtk-driver",
  "xvfb",
  "xauth",
  "dbus-x11",
  "libgl1-mesa-dri",
  "gstreamer1.0-plugins-base",
  "gstreamer1.0-plugins-good",
];

/** WebKitGTK's own small browser, which is never on `PATH`. */
function findMiniBrowser() {
  const perArchitecture = readdirSync("/usr/lib").map((name) => join("/usr/lib", name));
  return [...perArchitecture, "/usr/lib", "/usr/libexec"]
    .flatMap((folder) => ["webkit2gtk-4.1", "webkitgtk-6.0"].map((name) => join(folder, name, "MiniBrowser")))
    .find(existsSync);
}

/** @param {string} name */
const isDebianPackageInstalled = (name) => ask("dpkg", ["--status", name])?.includes("install ok installed");

/** The path of WebKitGTK's MiniBrowser, once all that drives it is there too. */
export function ensureWebKit() {
  const others = "The other engines run alone: npm test -- firefox, and npm test -- chromium.";
  if (process.platform !== "linux") fail(`The WebKit tests drive WebKitGTK, which needs Linux. ${others}`);
  const absent = WEBKIT_PACKAGES.filter((name) => !isDebianPackageInstalled(name));
  if (absent.length > 0) installFromDebian(...absent);
  const browser = findMiniBrowser();
  const missing = ["WebKitWebDriver", "xvfb-run", "xauth", "dbus-launch"].filter((name) => !onPath([name]));
  if (browser && missing.length === 0) return browser;
  if (!browser) missing.push("MiniBrowser");
  const remedy = `On Debian: sudo apt-get install ${WEBKIT_PACKAGES.join(" ")}`;
  return fail(`The WebKit tests lack ${missing.join(", ")}. ${remedy}\n${others}`);
}

/** Keeps Chromium from calling home. */
export const QUIET = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
