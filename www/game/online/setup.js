// A room's rules, from an element's attributes and as the engine's options.

import { attempt, badValue, oneOf, rulesFor } from "../online-api.js";

/** @typedef {import("./engine/client.js").Setup} Setup */

export const FORMATS = /** @type {const} */ (["duel", "arena", "race", "meadow"]);
export const COMPUTERS = /** @type {const} */ (["novice", "rival", "master"]);

/** It throws for a bad attribute, as a game alone would. @param {import("../element/config.js").Config} config @returns {Setup} */
export function setupOf({ options: { snakes, contest = "duel", speed, ...options }, players }) {
  const format = oneOf("contest", contest, FORMATS);
  const others = players.map((player) => oneOf("players", player, ["person", ...COMPUTERS]));
  rulesFor({ ...options, speed });
  return {
    ...options,
    mode: options.mode ?? "classic",
    format,
    computers: others.filter((player) => player !== "person"),
    speed: typeof speed === "number" ? { fixed: speed } : speed,
  };
}

/**
 * What has been chosen in the lobby stays, where no attribute has changed.
 * @param {import("../element/config.js").Config} before
 * @param {import("../element/config.js").Config} after
 * @returns {Partial<Setup>}
 */
export function changeOfRules(before, after) {
  const earlier = Object(attempt(() => setupOf(before)));
  const isChanged = (/** @type {[string, unknown]} */ [name, value]) =>
    JSON.stringify(value) !== JSON.stringify(earlier[name]);
  return Object.fromEntries(Object.entries(setupOf(after)).filter(isChanged));
}

/** @param {Setup} setup @param {number} seats @returns {import("../engine/wasm.js").UniverseOptions} */
export function optionsOf({ format, computers, speed, ...options }, seats) {
  // A room's meadow has the usual number, however many people come.
  const contest = format === "race" ? {} : { contest: format, snakes: format === "meadow" ? undefined : seats };
  return { ...options, ...contest, speed: typeof speed === "object" ? speed.fixed : speed };
}

/** The address of the server's folder. @param {string | undefined} given By default the page's own origin. */
export function serverOf(given = "/") {
  const url = attempt(() => new URL(given, location.href));
  if (!url || !/^(http|ws)s?:$/.test(url.protocol)) throw badValue("server", given, "an http or https address");
  return `${url.protocol.replace("ws", "http")}//${url.host}${url.pathname.replace(/\/*$/, "/")}`;
}

/** As the server writes it. @param {string} room */
export const tidyCode = (room) => room.replace(/[ -]/g, "").toUpperCase();
