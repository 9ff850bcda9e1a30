// The ghosts of a challenge. The director brings the nearest, and this adds those beyond it.

import { checkReplay } from "../../game/site-api.js";
import { director, playing, refit } from "../play/director.js";
import { game, hook } from "../shell/site.js";
import { store } from "../store/store.js";
import { storedTable } from "./tables.js";

const COLOURS = ["#d9480f", "#7048e8"];

/** @type {import("../../game/site-api.js").Ghost[]} */
let further = [];

function showGhosts() {
  const before = further;
  const own = /** @type {typeof further} */ ([]);
  further = own;
  const { activity, checked, ghost } = playing;
  if (activity.kind === "challenge") {
    // An empty table's deal is a replay too, but of nobody.
    const nearest = checked && ghost?.steps ? [{ game: checked, name: activity.ghostName }] : [];
    hook.showGhosts(nearest);
    // The player may have left it in another tab.
    const { ghosts = [] } = storedTable(activity.id ?? "") ?? {};
    const rest = ghosts.filter(({ replay }) => replay !== activity.ghost);
    for (const [place, { name, replay }] of rest.slice(0, COLOURS.length).entries()) {
      checkReplay(replay, (watched) => {
        if (!watched || further !== own) return watched?.free();
        own.push({ game: watched, name, colour: COLOURS[place] });
        hook.showGhosts([...nearest, ...own]);
      });
    }
  }
  for (const old of before) old.game.free();
}

export function raceRivals() {
  director.addEventListener("change", showGhosts);
  game.addEventListener("snake-ready", showGhosts);
  store.addEventListener("challenges", () => playing.activity.kind === "challenge" && refit());
  showGhosts();
}
