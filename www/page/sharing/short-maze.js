// A maze's short link leads to the long one, which a reload and a saved game can use with no server.

import { callServer } from "../online/api.js";
import { packMaze } from "./links.js";
import { sayUnreadable } from "./unreadable.js";

/** @param {string} code */
export async function openShortMaze(code) {
  const asked = location.href;
  try {
    const { maze } = await callServer("GET", `mazes/${code}`);
    if (location.href === asked) location.replace(`#maze=${packMaze(maze)}`);
  } catch (error) {
    sayUnreadable("link", error);
  }
}
