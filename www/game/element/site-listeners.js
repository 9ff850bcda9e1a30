// What the element tells and asks our own site, and the answers where there is none.

/**
 * @typedef {object} SiteListeners
 * @property {(theme: import("../paint/themes.js").Theme) => void} restyled
 * @property {(model: import("./model.js").Model) => void} rendered
 * @property {(outcome: import("./outcome.js").Outcome, position: import("../engine/position.js").Position) => import("./outcome.js").Outcome} reword
 * @property {() => void} replaced A game has opened that the site did not open: a restart, a rewind or the next round.
 * @property {() => void} tookOver The player has taken the snake from a pilot.
 * @property {() => boolean} goOn Asked when the result's main button is pressed. True if the site has seen to what comes next.
 * @property {() => boolean} hasKeys Whether the page sees to it that keys reach the game.
 * @property {(rules: import("../engine/wasm.js").RulesInfo) => boolean} turnsBoard Whether to show it turned a quarter.
 * @property {() => number} coveredPixels How much of the game's foot the page lies over, where no card may go.
 * @property {(by: "buttons" | "swipes") => void} touchSteered
 * @property {(twist: string) => boolean} knowsTwist Whether the player has had its hint.
 * @property {(twist: string) => unknown} learnTwist
 * @property {import("../online/visit.js").SiteRooms} [rooms]
 */

/** @returns {SiteListeners} */
export function noSite() {
  const known = new Set();
  return {
    restyled() {},
    rendered() {},
    reword: (outcome) => outcome,
    replaced() {},
    tookOver() {},
    hasKeys: () => false,
    goOn: () => false,
    turnsBoard: () => false,
    coveredPixels: () => 0,
    touchSteered() {},
    knowsTwist: (twist) => known.has(twist),
    learnTwist: (twist) => known.add(twist),
  };
}
