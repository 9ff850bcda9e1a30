// Reloading the page with nothing lost. It is the only cure for a part that did not load: a browser may remember a
// failed import for as long as the page lives, and a deploy removes the parts of the release before.

import { readForTab, writeForTab } from "../../game/site-api.js";
import { endedGame } from "../play/director.js";
import { t } from "../text/text.js";
import { showPanel } from "./navigation.js";
import { game, hook } from "./site.js";
import { warn, whileWaitingFor } from "./toasts.js";

/**
 * @typedef {import("./navigation.js").PanelName} PanelName
 *
 * @typedef {object} Note What the page leaves for itself. An unfinished game is not in it: any closing page saves that.
 * @property {PanelName} [panel] The one that the player asked for.
 * @property {unknown} [argument] For its `open`.
 * @property {ReturnType<typeof endedGame>} [ended] The game whose result is showing.
 */

const TAB_KEY = "snake-universe:reload";

/** True while the panel that this page was reloaded for is loading. If it fails again, another reload would loop. */
let isSecondTry = false;

/** What a reload would bring, or undefined if it would end on the browser's error page. */
export async function fetchPage() {
  try {
    const response = await fetch(location.href, { cache: "no-cache" });
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Note} [wish] @returns {boolean} False where nothing can be stored, since a reload would then cost the game. */
export function reloadSafely(wish) {
  game.pause();
  const hasResult = !hook.replayToResume && !game.piloted && !game.hasAttribute("replay");
  writeForTab(TAB_KEY, { ...wish, ended: hasResult ? endedGame() : undefined });
  if (!readForTab(TAB_KEY)) return false;
  location.reload();
  return true;
}

/** Opens a panel that did not load, by way of a reload. @param {PanelName} panel @param {unknown} argument */
export function openByReload(panel, argument) {
  if (isSecondTry) return warn(t("panelNotLoaded"));
  return whileWaitingFor(
    fetchPage(),
    (page) => (page && reloadSafely({ panel, argument })) || warn(t("panelNotLoaded")),
  );
}

/** Call once the game is set up. */
export async function goOnAfterReload() {
  const { panel, argument, ended } = /** @type {Note} */ (readForTab(TAB_KEY) ?? {});
  writeForTab(TAB_KEY, null);
  // The note may come from the release before, which left the replay alone.
  if (ended) hook.open(typeof ended === "string" ? { replay: ended } : ended);
  if (!panel) return;
  isSecondTry = true;
  await showPanel(panel, argument);
  isSecondTry = false;
}
