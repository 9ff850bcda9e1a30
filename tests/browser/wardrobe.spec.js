// The wardrobe's four choices are independent.

import { expect, test } from "./support.js";

const DRESS = [
  ["skin", "Koi", "koi"],
  ["food", "Cherries", "cherries"],
  ["board", "Autumn", "autumn"],
];

test("a skin, a food and a garden leave the look as it is, and show once it is Garden", async ({ game, page }) => {
  const radio = (name) => page.getByRole("radio", { name, exact: true });
  const remarks = page.getByText("Shows in the Garden look");
  await game.open();
  await game.menu("Wardrobe");
  await radio("Contrast").check();
  for (const [slot, name, value] of DRESS) {
    await radio(name).check();
    await expect(game.element).toHaveAttribute(slot, value);
    await expect(game.element).toHaveAttribute("theme", "contrast");
  }
  await expect(remarks).toHaveCount(3);
  await radio("Garden").check();
  await expect(remarks).toHaveCount(0);
  for (const [slot, , value] of DRESS) await expect(game.element).toHaveAttribute(slot, value);
});

test("a skin that is chosen in a classic leaves each mode its own look", async ({ game, page }) => {
  await game.open("?mode=terminal");
  await game.menu("Wardrobe");
  await page.getByRole("radio", { name: "Koi" }).check();
  await expect(page.getByRole("radio", { name: "Automatic" })).toBeChecked();
  await expect(game.element.locator(".frame")).toHaveAttribute("data-style", "glyphs");
});
