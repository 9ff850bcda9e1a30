// What our own site may do to its element beyond the public API. The package neither exports nor ships it.

import { listenToSwipes } from "../input/swipe.js";
import { listenWhileFocused } from "../input/wire.js";
import { SESSION, SnakeGame } from "./element.js";

export const SITE = Symbol();

export class SitesSnakeGame extends SnakeGame {
  [SITE]() {
    return hookInto(this[SESSION]);
  }
}

/** @param {import("./session.js").Session} session */
function hookInto(session) {
  const { host, loop, games, scores, autoplay, painter, receiver } = session;
  // The site's listeners last as long as its page.
  const forGood = new AbortController().signal;
  return {
    canvas: session.view.canvas,
    /** Opens one game under the attributes as they now are. */
    open: session.open.bind(session),
    /** Shows the game afresh, after a change in what the listeners answer. */
    render: () => session.render(),
    /** The same, after a change in whether the board is turned. */
    restyle: () => session.restyle(),
    /** The same, after more art has been fetched. The game stays as it is. */
    applyAttributes: () => session.noteChange(),
    /** @param {import("../engine/frame.js").Ghost[]} ghosts The site frees their games. */
    showGhosts: (ghosts) => loop.showBeside({ ghosts }),
    /** @param {boolean} showsPlan */
    showPlan: (showsPlan) => loop.showBeside({ showsPlan }),
    /** Lets the game's keys and gamepads work while focus is in these controls. @param {HTMLElement} controls */
    hearKeysIn: (controls) => listenWhileFocused(controls, forGood, receiver),
    /** Lets a swipe begin anywhere in this. @param {HTMLElement} surroundings */
    hearSwipesIn: (surroundings) => listenToSwipes(host, forGood, receiver, surroundings),
    /** Keeps the game on the board from giving way to the next by itself. @param {AbortSignal} signal Ends that. */
    holdAutoplay: (signal) => autoplay.hold(signal),

    /** The game as far as it is final, to read and not to keep. */
    get position() {
      session.applyChanges();
      return loop.source?.finalPosition;
    },

    /** Those of the people at this device. */
    get ownSeats() {
      return loop.ownSeats;
    },

    /** Undefined for a game that has outgrown replays, whose score still counts. */
    get replay() {
      return games.replayIfAny();
    },

    /** What to save so that the player can come back, if there is anything. */
    get replayToResume() {
      return games.replayToResume();
    },

    get hasBest() {
      return scores.hasBest;
    },

    /** The score that counts toward the best. */
    get countedScore() {
      return scores.counted;
    },

    /** Takes in a best that was set elsewhere while this game is on. @param {number} best */
    raiseBest(best) {
      scores.raiseBest(best);
      session.render();
    },

    /** @param {Partial<import("./site-listeners.js").SiteListeners>} listeners */
    listen(listeners) {
      Object.assign(session.site, listeners);
      session.restyle();
    },

    /** @param {() => void} listener Called for each frame that is drawn without some of its art. */
    onMissingArt(listener) {
      painter.onMissingArt = listener;
    },

    /** Pauses, and lets nothing move on or start, whoever asks. @param {AbortSignal} signal Ends that. */
    hold(signal) {
      loop.setHeld(true);
      signal.addEventListener("abort", () => loop.setHeld(false));
      autoplay.hold(signal);
    },
  };
}
