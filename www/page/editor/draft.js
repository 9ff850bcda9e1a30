// The maze in the editor, with its history. It is stored after every edit, so it survives a reload.

import { slots } from "../store/slots.js";
import { blank, fromText, toText } from "./maze.js";

/** @typedef {{ maze: import("./maze.js").Maze, origin?: string }} Version `origin` is the listed maze that it came from. */

const MOST_UNDOS = 200;

/** @type {Version[]} */
let history = [{ maze: blank() }];
let place = 0;
/** The stored draft as this tab last saw it. Any other is another tab's work. @type {string | undefined} */
let known;

export const draft = {
  get maze() {
    return history[place].maze;
  },
  get text() {
    return toText(this.maze);
  },
  get canUndo() {
    return place > 0;
  },
  get canRedo() {
    return place < history.length - 1;
  },

  /** @param {import("./maze.js").Maze} maze @param {boolean} [joinsLast] True within one stroke, which is undone whole. */
  edit(maze, joinsLast = false) {
    history = [...history.slice(0, joinsLast ? place : place + 1), { ...history[place], maze }].slice(-MOST_UNDOS);
    place = history.length - 1;
  },

  /** Replaces the draft. Work that is in no list yet goes into it first. @param {import("./maze.js").Maze} maze */
  open(maze) {
    const text = toText(maze);
    if (text === this.text) return;
    const { list } = slots.mazes.read();
    if (!list.includes(this.text) && this.text !== toText(blank())) this.keep(true);
    this.edit(maze);
    history[place].origin = list.includes(text) ? text : undefined;
    this.store();
  },

  /** Takes up the stored draft, if another tab or an earlier visit left it. */
  sync() {
    const { draft: text, origin } = slots.mazes.read();
    if (text && text !== known) [history, place, known] = [[{ maze: fromText(text), origin }], 0, text];
  },

  /** @param {-1 | 1} step */
  travel(step) {
    if (history[place + step]) place += step;
    this.store();
  },

  /** @returns {boolean} Whether it reached storage. */
  store() {
    const { text } = this;
    return slots.mazes.update((mazes) => {
      if (mazes.draft && ![known, text, ...mazes.list].includes(mazes.draft)) mazes.list.push(mazes.draft);
      known = text;
      Object.assign(mazes, { draft: text, origin: history[place].origin });
    });
  },

  /** Puts the draft in the list, in the place of the maze that it came from. @returns {boolean} Whether it was stored. */
  keep(keepsOrigin = false) {
    const { text } = this;
    const replaced = keepsOrigin ? undefined : history[place].origin;
    history[place].origin = text;
    slots.mazes.update((mazes) => {
      mazes.list = [...mazes.list.filter((other) => other !== replaced && other !== text), text];
    });
    return this.store();
  },
};
