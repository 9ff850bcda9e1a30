// The garden beyond the frame, which takes the tiles' place on a desktop while a game runs.

import { h } from "../../../game/site-api.js";
import { game, onRendered, onRestyled } from "../site.js";

const scenery = h("div", { class: "scenery", "aria-hidden": "true" });
/** Empty for a look other than the garden. */
let season = "";
let isDrawn = false;

/** in-play/styles.js says when there is room for it. */
const hasRoom = () => getComputedStyle(scenery).display !== "none";

async function draw() {
  isDrawn = true;
  // The game is whole without it, so a failure is not worth a message.
  const plants = await import("./plants.js").catch(() => undefined);
  if (plants) scenery.replaceChildren(...plants.picturesOf(season));
}

/** @param {import("../../../game/site-api.js").Theme} theme */
function matchScenery(theme) {
  const wanted = theme.season ? (game.getAttribute("board") ?? "autumn") : "";
  if (wanted === season) return;
  season = wanted;
  isDrawn = false;
  scenery.replaceChildren();
}

export function showScenery() {
  game.before(scenery);
  onRestyled(matchScenery);
  onRendered(({ state }) => {
    if (state.status === "running" && season && !isDrawn && hasRoom()) draw();
  });
}
