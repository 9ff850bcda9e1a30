// What stars have opened, and will open next, with a picture of each.

import { fetchArt } from "../shell/art.js";
import { showPanel } from "../shell/navigation.js";
import { tell } from "../shell/toasts.js";
import { nameOf, t } from "../text/later/text.js";
import { dressPicture } from "../wardrobe/pictures.js";
import { SEASONS } from "./stars.js";
import { REWARDS, SEASON_PRICES } from "./unlocks.js";

/** @param {typeof REWARDS[0]} reward */
export const nameReward = ({ slot, name }) => t(`${slot}Reward`, { name: nameOf(name) });

/** @param {number} before @param {number} now In stars. */
export async function announceRewards(before, now) {
  const isNew = (/** @type {number} */ price) => before < price && price <= now;
  await fetchArt();
  /** @param {string} text @param {HTMLCanvasElement} picture @param {"campaign" | "wardrobe"} panel */
  const show = (text, picture, panel) => {
    const toast = tell(text);
    toast.addEventListener("click", () => {
      toast.remove();
      showPanel(panel);
    });
    toast.parentElement?.classList.add("low");
    toast.classList.add("reward");
    toast.prepend(picture);
  };
  for (const season of SEASONS.filter((season) => isNew(SEASON_PRICES[season])))
    show(t("seasonOpened", { name: t(season) }), dressPicture("board", season), "campaign");
  for (const reward of REWARDS.filter(({ slot, price }) => slot !== "board" && isNew(price)))
    show(t("rewardWon", { reward: nameReward(reward) }), dressPicture(reward.slot, reward.name), "wardrobe");
}
