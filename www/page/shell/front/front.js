// The front door: the game's name and the ways to play, in the room that the board leaves. front.css lays it out.

import { guardPresses, h } from "../../../game/site-api.js";
import { calendar } from "../../daily/calendar.js";
import { COURSE_NAMES } from "../../daily/courses.js";
import { director, playing } from "../../play/director.js";
import { isWatched } from "../../play/kinds.js";
import { store } from "../../store/store.js";
import { t, watchLanguage } from "../../text/text.js";
import { ARROWS } from "../dialog/arrows.js";
import { watchOpeners } from "../opener.js";
import { DARK } from "../pictures/looks.js";
import { game, hook, onRendered } from "../site.js";
import { whenFetched } from "../toasts.js";
import { gameName } from "./name.js";
import { keptPicture } from "./pictures.js";
import { usesSteeringButtons, watchSteering } from "./steering-habit.js";
import { toolButtons, WAYS, wayTile } from "./tiles.js";

const STANDING_PARTS = ["records", "settings", "choices", "tally", ...COURSE_NAMES, "campaign", "stars", "challenges"];

const front = h("nav", { class: "front" });
const page = /** @type {HTMLElement} */ (game.parentElement);
/** Nothing is drawn while a game runs. */
let isStale = true;
let isOpen = false;

function fill() {
  const buttons = () => [...front.querySelectorAll("button")];
  const focused = buttons().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  front.setAttribute("aria-label", t("waysToPlay"));
  const tiles = [...WAYS, /** @type {const} */ ("meadow")].map((way) => wayTile(way, keptPicture(way)));
  front.replaceChildren(gameName(), ...tiles, h("div", { class: "tools" }, ...toolButtons()));
  buttons()[focused]?.focus();
  isStale = false;
}

/** Changes that come together are drawn once. */
function refresh() {
  isStale = true;
  queueMicrotask(() => isStale && isOpen && fill());
}

/** @param {import("../../../game/site-api.js").Model} model */
function follow({ state, controls, match, lastStep, outcome }) {
  const isShared = !!match && match.ownSeats.length !== 1;
  const isPadShown = controls === "full" || (controls === "auto" && matchMedia("(pointer: coarse)").matches);
  // A phone's spare room goes to a replay's scrub bar, a pilot's controls or a second player's swipes.
  const yields = isShared || lastStep !== undefined || isWatched(playing.activity);
  page.dataset.front = yields ? "yields" : "stays";
  page.classList.toggle("has-pad", isPadShown);
  // Where the tiles and the steering buttons share a place, a player who uses the buttons has the tiles only with a result.
  const wantsPad = isPadShown && (controls === "full" || usesSteeringButtons());
  page.classList.toggle("keeps-pad", wantsPad && !outcome && !yields);
  // Between a match's rounds the player's thumb is on its way to the steering buttons.
  const isMidMatch = !!match && !!hook.replayToResume && state.status !== "paused";
  isOpen = state.status !== "running" && !isMidMatch && !state.room;
  page.classList.toggle("at-door", isOpen);
  page.classList.toggle("ended", !!outcome);
  if (isOpen && isStale) fill();
  if (!isOpen && front.contains(document.activeElement)) game.focus();
  front.inert = !isOpen;
}

/** How far up from the game's foot the tiles reach, or the steering buttons in their place, where they lie under the board. */
function coveredPixels() {
  if (!isOpen || getComputedStyle(front).getPropertyValue("--is-under").trim() !== "1") return 0;
  const cover = page.classList.contains("keeps-pad")
    ? game.shadowRoot?.querySelector(".pad")
    : front.querySelector(".way");
  return cover ? Math.max(0, game.getBoundingClientRect().bottom - cover.getBoundingClientRect().top) : 0;
}

/** Tells the style sheet how much room there is round the board. */
function measure() {
  const board = hook.canvas.getBoundingClientRect();
  const whole = game.getBoundingClientRect();
  const bar = game.shadowRoot?.querySelector("[part=bar]")?.getBoundingClientRect() ?? board;
  const room = { beside: whole.right - board.right, above: bar.top - whole.top, below: whole.bottom - board.bottom };
  for (const [name, pixels] of Object.entries({ ...room, height: whole.height })) {
    front.style.setProperty(`--${name}`, `${pixels}px`);
  }
  hook.render();
}

/** It is asked for as a tile takes the focus, which is ahead of any arrow key there. */
const fetchNavigation = () => import("../dialog/gamepad.js");

/** The arrow keys move among the tiles. Any other key is still the game's. @param {KeyboardEvent} event */
function moveAmongTiles(event) {
  const way = ARROWS[event.key];
  if (!way || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  whenFetched(fetchNavigation(), ({ navigate }) => navigate(front, way));
}

export function showFront() {
  page.append(front);
  front.addEventListener("focusin", () => fetchNavigation().catch(() => {}));
  front.addEventListener("keydown", moveAmongTiles);
  hook.hearKeysIn(front);
  hook.hearSwipesIn(page);
  guardPresses(document.documentElement);
  watchOpeners();
  watchSteering();
  hook.listen({ coveredPixels });
  onRendered(follow);
  for (const part of STANDING_PARTS) store.addEventListener(part, refresh);
  director.addEventListener("change", refresh);
  game.addEventListener("snake-end", refresh);
  document.addEventListener("visibilitychange", refresh);
  calendar.addEventListener("change", refresh);
  DARK.addEventListener("change", refresh);
  new MutationObserver(refresh).observe(game, { attributeFilter: ["theme", "board", "skin", "food"] });
  watchLanguage(refresh);
  const observer = new ResizeObserver(measure);
  for (const part of [game, hook.canvas]) observer.observe(part);
}
