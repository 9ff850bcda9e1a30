// Whatever a reader has set in their browser, text is large enough, whole, and clear of other text and of buttons.

import { surveyText } from "./legibility.js";
import { crash } from "./site.js";
import { test as base, expect, PHONE } from "./support.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
/** What 400% zoom leaves of the desktop. */
const ZOOMED = { viewport: { width: 320, height: 200 } };
const EIGHT = "?seed=7&players=person+novice+rival+master+greedy+rival+novice+master";

/** A page cannot set these, so each takes a browser of its own. */
const withSetting = (setting) =>
  base.extend({
    launchOptions: [
      ({ launchOptions }, use) =>
        use({ ...launchOptions, args: [...launchOptions.args, `--blink-settings=${setting}`] }),
      { scope: "worker" },
    ],
  });
const largeFont = withSetting("defaultFontSize=32");
const leastFont = withSetting("minimumFontSize=24");

async function expectLegible(game, screen, leastSize) {
  await game.layOut();
  const texts = await game.page.evaluate(surveyText);
  expect(texts.length, screen).toBeGreaterThan(1);
  const faults = texts.flatMap(({ words, size, faults }) => (size < leastSize ? [`"${words}" is ${size} px`] : faults));
  expect.soft(faults, screen).toEqual([]);
}

async function showResult(game) {
  await crash(game);
  await game.wait(1000);
  return game.element.locator(".card");
}

// The bar over the board grows only as far as the screen has room, so a phone's least size is not twice the usual.
for (const [name, test, screen, leastSize] of [
  ["on a phone", base, PHONE, 12],
  ["on a phone, in Chinese", base, { ...PHONE, locale: "zh-CN" }, 12],
  ["at 400% zoom", base, ZOOMED, 12],
  ["with a browser font of 32 px", largeFont, DESKTOP, 22],
  ["with a browser font of 32 px, on a phone", largeFont, PHONE, 16],
  ["with a minimum font of 24 px", leastFont, DESKTOP, 24],
  ["with a minimum font of 24 px, on a phone", leastFont, PHONE, 24],
  ["with a minimum font of 24 px, on a phone on its side", leastFont, SIDEWAYS, 24],
]) {
  test.describe(name, () => {
    test.use({ ...screen, reducedMotion: "reduce" });

    test("the front door and a result can be read, and the result is whole", async ({ game }) => {
      await game.open("?seed=7&columns=12&rows=10");
      await expectLegible(game, "the front door", leastSize);
      const card = await showResult(game);
      await expectLegible(game, "the result", leastSize);
      expect(await card.evaluate((card) => card.scrollHeight - card.clientHeight)).toBeLessThanOrEqual(1);
      for (const button of await game.page.locator("[slot=result]:visible").all()) await button.click({ trial: true });
    });

    test("every panel can be read", async ({ game, page }) => {
      test.slow();
      await game.open("?seed=7");
      await game.menu();
      await expectLegible(game, "the menu", leastSize);
      const panels = page.locator("dialog :is(.way, .tool:not(:first-child))");
      await expect(panels).toHaveCount(11);
      for (const button of await panels.all()) {
        await button.dispatchEvent("click");
        await expect(page.locator(".head button")).toHaveCount(2);
        await expectLegible(game, await page.locator(".head h2").innerText(), leastSize);
        await page.locator(".head button").first().dispatchEvent("click");
      }
    });
  });
}

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE, "phone on its side": SIDEWAYS })) {
  base.describe(`in forced colours on a ${name}`, () => {
    base.use({ ...screen, forcedColors: "active" });

    base("each of eight scores has its snake's name and picture", async ({ game, page }) => {
      await game.open(EIGHT);
      await expectLegible(game, "the standings", 12);
      const shown = (await page.evaluate(surveyText)).map(({ words }) => words);
      const names = ["You", "Novice 1", "Rival 1", "Master 1", "Greedy", "Rival 2", "Novice 2", "Master 2"];
      expect(shown).toEqual(expect.arrayContaining(names));
      const chips = game.element.locator(".seats canvas:visible");
      expect(new Set(await chips.evaluateAll((all) => all.map((chip) => chip.toDataURL()))).size).toBe(8);
    });
  });
}

base.describe("in forced colours", () => {
  base.use({ forcedColors: "active" });

  base("a round that is won has a filled mark, and a button has an edge", async ({ game }) => {
    await game.open("?seed=7&players=person+novice");
    await game.press("ArrowDown");
    await game.finish();
    const marks = game.element.getByRole("img", { name: "Rounds won: 1" }).locator("u");
    const fills = await marks.evaluateAll((all) => all.map((mark) => getComputedStyle(mark).backgroundColor));
    expect(fills.map((fill) => fill === "rgb(0, 0, 0)")).toEqual([true, false, false]);
    await expect(game.element.locator(".card .main")).toHaveCSS("border-top-style", "solid");
  });
});

base.describe("on a phone", () => {
  base.use(PHONE);

  // With a browser's bars away, and with them.
  for (const height of [844, 760, 664]) {
    base(`at a height of ${height} the hints leave most of the console's board in view`, async ({ game, page }) => {
      await page.setViewportSize({ width: 390, height });
      await game.open("?seed=7&mode=console&twists=walls+mirror+keys");
      const [card, board] = [await game.element.locator(".card").boundingBox(), await game.board.boundingBox()];
      const hidden = Math.min(card.y + card.height, board.y + board.height) - Math.max(card.y, board.y);
      expect(hidden).toBeLessThan(board.height / 4);
    });
  }

  base("the picked twists are named in full", async ({ game, page }) => {
    await game.open("?seed=7&twists=walls+wings+portals");
    await expectLegible(game, "the strip", 12);
    await game.button("Change").tap();
    await expect(page.locator(".foot strong")).toContainText("Wings");
    await expectLegible(game, "the panel", 12);
    expect(await page.locator(".foot p").evaluate((words) => words.scrollHeight - words.clientHeight)).toBe(0);
  });
});

base("a host's own root font size leaves the game's text alone", async ({ game }) => {
  await game.embed("", "<style>html { font-size: 62.5% }</style>");
  await expectLegible(game, "the embed", 12);
});

base("a host's monospace font is no smaller than any other", async ({ game }) => {
  await game.embed('style="--snake-font: monospace"');
  await expect(game.element.locator(".layout")).toHaveCSS("font-size", "15px");
});

base("the panels have pale paper on a light page, and dark paper on a dark one", async ({ game, page }) => {
  await game.open();
  await game.menu("Settings");
  const redOfPaper = () =>
    page
      .locator(".paper")
      .first()
      .evaluate((paper) => Number(getComputedStyle(paper).backgroundColor.match(/[\d.]+/)[0]));
  expect(await redOfPaper()).toBeGreaterThan(0.97);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => game.layOut().then(redOfPaper)).toBeLessThan(0.2);
});

base("the site opts out of Dark Reader, and a card has colours from the sheet alone", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("meta[name=darkreader-lock]")).toHaveCount(1);
  const colours = await game.element.locator(".card").evaluate((card) => {
    card.closest(".frame").removeAttribute("style");
    const { backgroundColor, color } = getComputedStyle(card);
    return [backgroundColor, color];
  });
  expect(colours).toEqual(["rgb(255, 255, 255)", "rgb(17, 17, 17)"]);
});
