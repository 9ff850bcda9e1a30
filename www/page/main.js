// Starts the site round its <snake-game>.

import { fetchPadSupport, h, isDark, load, loadFrom, onUnsupportedPad, say } from "../game/site-api.js";
import { direct } from "./play/director.js";
import { latestSave } from "./play/unfinished.js";
import { keepScore } from "./records/scorekeeper.js";
import { applyLooks, chosenLanguage, looks, remember } from "./settings/settings.js";
import { watchLinks } from "./sharing/bad-links.js";
import { address, forgetParameters } from "./shell/address.js";
import { fetchArt, fetchArtFor, fetchArtInPlay, tryFetchingArt } from "./shell/art.js";
import { watchBack } from "./shell/back-button.js";
import { turnWideBoards } from "./shell/board-turn.js";
import { showFront } from "./shell/front/front.js";
import { showInPlayPartsWhenWanted, tryFetchingInPlayParts, wantsTimer } from "./shell/in-play/loader.js";
import { fetchPanelsWith, showPanel } from "./shell/navigation.js";
import { goOnAfterReload, openByReload } from "./shell/reload.js";
import { button, defineGame, game, hook, onRestyled } from "./shell/site.js";
import { warn, whenFetched, whileWaitingFor } from "./shell/toasts.js";
import { keepUpToDate } from "./shell/updates.js";
import { DEFAULT_SETTINGS } from "./store/formats.js";
import { openWithOldData } from "./store/open.js";
import { store } from "./store/store.js";
import { fetchLanguage, language } from "./text/text.js";
import { rememberHints } from "./twists/activity.js";

/**
 * For a part that shows other looks or games, or leads to them.
 * @template Part
 * @param {Promise<Part>} part
 * @param {Promise<unknown>} [art] By default the part opens even if the art does not load.
 */
const withArt = async (part, art = tryFetchingArt()) => (await Promise.all([part, art, tryFetchingInPlayParts()]))[0];

const PANELS = {
  menu: () => import("./shell/menu-panel.js"),
  classic: () => withArt(import("./classic/panel.js")),
  wardrobe: () => withArt(import("./wardrobe/panel.js"), fetchArt()),
  settings: () => import("./settings/panel.js"),
  versus: () => withArt(import("./versus/panel.js"), fetchArt()),
  meadow: () => withArt(import("./meadow/panel.js"), fetchArt()),
  online: () => withArt(import("./online/panel.js")),
  twists: () => withArt(import("./twists/panel.js")),
  campaign: () => withArt(import("./campaign/panel.js"), fetchArt()),
  daily: () => withArt(import("./daily/panel.js")),
  records: () => withArt(import("./records/panel.js")),
  help: () => import("./shell/help-panel.js"),
  editor: () => withArt(import("./editor/panel.js")),
  challenge: () => withArt(import("./challenges/panel.js")),
  world: () => import("./world/panel.js"),
  share: () => import("./sharing/panel.js"),
  copy: () => import("./sharing/copy-panel.js"),
  unreadable: () => import("./sharing/unreadable-panel.js"),
};
fetchPanelsWith((name) => PANELS[name]().catch(() => ({ open: (argument) => openByReload(name, argument) })));

function start() {
  fetchArtInPlay();
  applyLooks();
  keepScore();
  rememberHints();
  showInPlayPartsWhenWanted();
  turnWideBoards();
  showFront();
  watchBack();
  watchLinks();
  direct();
  goOnAfterReload();
  followPanelLinks();
  catchUpWithServer();
  opening.then((isSetAside) => isSetAside && warn(say(language(), "setAside")));

  game.addEventListener("snake-menu", (event) => {
    event.preventDefault();
    showPanel("menu");
  });
  // The game's own mute button is a setting too.
  new MutationObserver(() => {
    if (game.muted !== !!looks().muted) remember({ muted: game.muted });
  }).observe(game, { attributeFilter: ["muted"] });
  for (const part of ["settings", "choices"]) store.addEventListener(part, applyLooks);
  openDroppedFiles();
  keepUpToDate();
}

/** @type {Record<string, (code: string) => unknown>} */
const SHORT_LINKS = {
  challenge: (code) => showPanel("challenge", code),
  shortmaze: (code) => whileWaitingFor(import("./sharing/short-maze.js"), ({ openShortMaze }) => openShortMaze(code)),
};

/** A pasted daily result ends with the first, and short links lead to the others. Those stay, for a reload. */
function followPanelLinks() {
  /** @param {string} [href] A change that Back has made, and that has been undone, names a link that is not there. */
  const follow = (href = location.href) => {
    const [, kind, code] = location.hash.match(/^#(challenge|shortmaze)=(\w*)/) ?? [];
    if (kind && href === location.href) SHORT_LINKS[kind](code || "0");
    if (!/^#daily\b/i.test(location.hash)) return;
    forgetParameters([]);
    showPanel("daily");
  };
  addEventListener("hashchange", ({ newURL }) => follow(newURL));
  follow();
}

/** Only for a player who has chosen something online. If this does not load, the first game's parts bring it. */
function catchUpWithServer() {
  if (store.read("secrets").length)
    import("./online/errands.js").then(
      ({ runErrands }) => runErrands(),
      () => {},
    );
}

function openDroppedFiles() {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    whileWaitingFor(withArt(import("./sharing/files.js")), ({ openFile }) => openFile(file));
  });
}

/** The page round the game wears the game's colours. @param {import("../game/site-api.js").Theme} theme */
function wearTheme(theme) {
  const { background, text, accent } = theme;
  document.documentElement.classList.toggle("light", !isDark(background));
  for (const [name, colour] of Object.entries({ background, text, accent })) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}

function showGame() {
  onUnsupportedPad(() => whenFetched(fetchPadSupport(), () => {}));
  defineGame();
  game.parentElement?.append(h("div", { class: "toasts" }));
  applyLooks();
  onRestyled(wearTheme);
  // In a frame the keys may be the outer page's.
  hook.listen({ hasKeys: () => window === top });
  game.focus();
  // The board always has focus here, so its ring would be a permanent frame until someone starts to tab.
  addEventListener("keydown", ({ key }) => key === "Tab" && game.classList.add("tabbed"));
  // In play the ring would pass for a wall.
  for (const type of ["snake-start", "snake-resume"])
    game.addEventListener(type, () => game.classList.remove("tabbed"));
  // After a click round the game, the keys are still the game's.
  game.parentElement?.addEventListener("click", ({ target }) => {
    const isOutside = target instanceof Node && !game.contains(target);
    if (isOutside && !document.querySelector(".strip :focus-visible")) game.focus();
  });
  // The strip, the panels and the messages go to full screen with it.
  game.requestFullscreen = () => document.documentElement.requestFullscreen?.();
  // If the wasm fails, the element says so and offers to try again.
  load().then(start, () => game.addEventListener("snake-ready", start, { once: true }));
}

/** No language may have been fetched, so this speaks both. Nothing has begun, so a reload loses nothing. */
function offerReload() {
  const english = h("p", { lang: "en" }, "The game did not load. Check the connection.");
  const chinese = h("p", { lang: "zh-Hans" }, "游戏加载失败。请检查网络。");
  const retry = button("Try again · 重试", () => location.reload());
  game.append(h("div", { class: "stranded", role: "alert" }, english, chinese, retry));
}

/** Without the engine it cannot be known what a link, a saved game or another mode will show. */
function fetchForFirstGame() {
  const isFirstScreen = !address() && !history.state && !latestSave() && looks().mode === DEFAULT_SETTINGS.mode;
  const art = isFirstScreen ? fetchArtFor(looks()) : fetchArt();
  // Without its art the game can still be played, and the site asks again.
  return Promise.all([art?.catch(() => {}), (!isFirstScreen || wantsTimer()) && tryFetchingInPlayParts()]);
}

game.replaceChildren();
loadFrom(globalThis.earlyWasm);
// The wasm travels beside the texts. If it fails now, the element asks for it again.
load().catch(() => {});
const opening = openWithOldData(store);
opening.then(() => Promise.all([fetchLanguage(chosenLanguage()), fetchForFirstGame()])).then(showGame, offerReload);
