// Runs axe in a page, whose clock must be running.

import axe from "axe-core";

/** Each broken rule, with the elements that break it. */
export async function findViolations(page, options) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], ...options });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  }, options);
}
