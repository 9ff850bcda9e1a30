// The frames of a meadow under the camera, and what they cost as the world grows.

import { quantile, row } from "../report.js";
import { PHONE, SLOWDOWN, sampleFrames } from "./phone.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Each seed shows another part of another meadow. */
const SEEDS = [1, 2, 3];
const MEADOW = "contest=meadow&pilot=grazer";
/** By the last minute the snakes are long, and cost the most to draw. */
const LATE_STEP = 1100;

/** @param {import("@playwright/test").Browser} browser @param {string} site */
export async function measureMeadow(browser, site) {
  /** @param {string} query @param {Parameters<typeof sampleFrames>[2]} device */
  const sample = async (query, device, slowdown = 1) => {
    const samples = [];
    for (const seed of SEEDS) {
      samples.push(await sampleFrames(browser, `${site}?${query}&seed=${seed}&autoplay`, device, slowdown, LATE_STEP));
    }
    const rates = samples.map(({ perSecond }) => perSecond);
    const costs = samples.map(({ busyMs }) => busyMs);
    return { rates: `${quantile(rates, 0.5).toFixed(0)}, ${Math.min(...rates).toFixed(0)}`, ms: quantile(costs, 0.5) };
  };
  const slow = await sample(MEADOW, PHONE, SLOWDOWN);
  row("frames a second in a meadow on a slow phone: median, lowest", slow.rates);
  row("the same with 48 snakes", (await sample(`${MEADOW}&snakes=48`, PHONE, SLOWDOWN)).rates);
  row("the same with 32, under `dark`", (await sample(`${MEADOW}&twists=dark`, PHONE, SLOWDOWN)).rates);
  const phone = await sample(MEADOW, PHONE);
  row("a plain meadow, not slowed", `${phone.rates} (${phone.ms.toFixed(1)} ms a frame)`);
  const desktop = await sample(MEADOW, DESKTOP);
  row("the same at 1280×800", `${desktop.rates} (${desktop.ms.toFixed(1)} ms a frame)`);
  const wide = await sample(`${MEADOW}&columns=192&rows=192`, PHONE);
  row("a frame in a meadow of 192×192, against 96×96", `${(wide.ms / phone.ms).toFixed(2)}×`);
}
