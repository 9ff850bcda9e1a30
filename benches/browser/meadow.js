// The frames of a meadow under the camera, and what they cost as the world grows.

import { quantile, row } from "../report.js";
import { PHONE, SLOWDOWN, sampleFrames } from "./phone.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Each seed shows another part of another meadow. */
const SEEDS = [1, 2, 3];
const MEADOW = "contest=meadow&pilot=grazer";

/** @param {import("@playwright/test").Browser} browser @param {string} site */
export async function measureMeadow(browser, site) {
  /** @param {string} query @param {Parameters<typeof sampleFrames>[2]} device */
  const sample = async (query, device, slowdown = 1) => {
    const samples = [];
    for (const seed of SEEDS) {
      samples.push(await sampleFrames(browser, `${site}?${query}&seed=${seed}&autoplay`, device, slowdown));
    }
    const rates = samples.map(({ perSecond }) => perSecond);
    const costs = samples.map(({ busyMs }) => busyMs);
    return { rates: `${quantile(rates, 0.5).toFixed(0)}, ${Math.min(...rates).toFixed(0)}`, ms: quantile(costs, 0.5) };
  };
  const slow = await sample(MEADOW, PHONE, SLOWDOWN);
  row("frames a second in a meadow on a slow phone: median, lowest", slow.rates, "50");
  const phone = await sample(MEADOW, PHONE);
  row("the same, not slowed", `${phone.rates} (${phone.ms.toFixed(1)} ms a frame)`, "60");
  const desktop = await sample(MEADOW, DESKTOP);
  row("the same at 1280×800", `${desktop.rates} (${desktop.ms.toFixed(1)} ms a frame)`, "60");
  const wide = await sample(`${MEADOW}&columns=192&rows=192`, PHONE);
  row("a frame in a meadow of 192×192, against 96×96", `${(wide.ms / phone.ms).toFixed(2)}×`, "1×");
}
