// What the site adds to its element's rooms: their address, the player's remembered name, and mazes to choose from.

import { attempt, readForTab, tidyLevel, writeForTab } from "../../game/site-api.js";
import { LEVELS } from "../campaign/levels.js";
import { renameOwnRows } from "../challenges/renaming.js";
import { looks, rememberChoice } from "../settings/settings.js";
import { tidyName } from "../sharing/links.js";
import { forgetParameters, PLAY_ATTRIBUTES, rewrite } from "../shell/address.js";
import { showPanel } from "../shell/navigation.js";
import { game, hook } from "../shell/site.js";
import { nameIn } from "../store/mazes.js";
import { store } from "../store/store.js";
import { t } from "../text/later/text.js";
import { IS_ON_LOOPBACK, SERVER_URL, SITE_URL } from "./server.js";

const UPDATE_KEY = "snake-universe:updated";
/** A page that is still old after a reload would otherwise reload for ever. */
const LEAST_MS_BETWEEN_UPDATES = 60_000;

let isHosting = false;
/** A room holds a maze in the engine's own spelling. @type {Map<string, string | undefined>} */
const tidied = new Map();

/** The campaign's and the player's own. */
function mazes() {
  const own = store.read("mazes").map((maze) => ({ name: nameIn(maze) || t("maze"), maze }));
  return [...LEVELS.map(({ name, maze }) => ({ name: t(name), maze })), ...own].flatMap(({ name, maze }) => {
    if (!tidied.has(maze))
      tidied.set(
        maze,
        attempt(() => tidyLevel(maze)),
      );
    const level = tidied.get(maze);
    return level ? { name, level } : [];
  });
}

/** The address still names the room, and the tab its player, so a reload comes back to both. */
function update() {
  if (!navigator.onLine || Date.now() < (readForTab(UPDATE_KEY) ?? 0) + LEAST_MS_BETWEEN_UPDATES) return;
  writeForTab(UPDATE_KEY, Date.now());
  if (readForTab(UPDATE_KEY)) location.reload();
}

/** The lobby's own field sets the attribute. */
function rememberName() {
  const name = game.getAttribute("player-name") ?? "";
  if (name === (looks()["player-name"] ?? "")) return;
  forgetParameters(["player-name"], true);
  rememberChoice("name", tidyName(name));
  renameOwnRows();
}

/** @param {{ followAddress(): void, leave(): void }} director */
export function hostRooms({ followAddress, leave }) {
  if (isHosting) return;
  isHosting = true;
  game.setAttribute("server", SERVER_URL);
  new MutationObserver(rememberName).observe(game, { attributeFilter: ["player-name"] });
  hook.listen({
    rooms: {
      entered(code) {
        forgetParameters(PLAY_ATTRIBUTES);
        rewrite(`#room=${code}`);
        followAddress();
      },
      siteUrl: (servers) => (IS_ON_LOOPBACK && servers) || SITE_URL,
      mazes,
      leave,
      findAnother: (code) => showPanel("online", code),
      update,
    },
  });
}
