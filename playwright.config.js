import { defineConfig } from "@playwright/test";
import { QUIET } from "./scripts/lib/browsers.js";

/** It has all three engines in it. */
const ROOM = "room.spec.js";

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: { viewport: { width: 1280, height: 800 }, launchOptions: { executablePath: process.env.CHROMIUM, args: QUIET } },
  projects: [
    {
      name: "browser",
      testDir: "tests/browser",
      use: { launchOptions: { executablePath: process.env.CHROMIUM_SHELL, args: QUIET }, serviceWorkers: "block" },
    },
    { name: "hosts", testDir: "tests/hosts", timeout: 900_000 },
    {
      name: "hosting",
      testDir: "tests/hosting",
      timeout: 600_000,
      use: { launchOptions: { executablePath: process.env.CHROMIUM_SHELL, args: QUIET } },
    },
    // Playwright only runs these. The browsers are the real ones, driven from tests/engines/drivers.js.
    ...["firefox", "chromium"].map((name) => ({ name, testDir: "tests/engines", testIgnore: ROOM })),
    // With no GPU, WebKitGTK composites through Mesa's software driver, which now and then crashes the page's process.
    { name: "webkit", testDir: "tests/engines", testIgnore: ROOM, retries: 1 },
    { name: "room", testDir: "tests/engines", testMatch: ROOM },
  ],
});
