// The editor's canvas: painting with a mouse, a finger or the keyboard.

import { h } from "../../game/site-api.js";
import { MAZE_MARGIN } from "../../game/site-api-later.js";
import { warn } from "../shell/toasts.js";
import { t } from "../text/later/text.js";
import { draft } from "./draft.js";
import { asPlayed, isBrush, MOST_STARTS, paint, startsIn } from "./maze.js";
import { picture } from "./picture.js";
import { halfMade, hasWarp, MOST_PAIRS, nextDigit, otherEnd } from "./warps.js";

/** @typedef {import("../../game/site-api.js").Point} Point */

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};
const SIDE_PX = 760;
const MARK_COLOUR = "#ff9a6b";
const CURSOR_COLOUR = "#ea5a2a";
/** Text is set at this size and scaled, since browsers have a least font size. */
const NUMBER_PX = 20;
const NUMBER_STYLE = {
  font: `bold ${NUMBER_PX}px sans-serif`,
  textAlign: "center",
  textBaseline: "middle",
  fillStyle: "#fff",
  strokeStyle: "#222",
  lineWidth: 5,
  lineJoin: "round",
};

export class Easel {
  tool = "stone";
  #cursor = { x: 0, y: 0 };
  #showsCursor = false;
  /** @type {{ tool: string, hasEdited: boolean } | undefined} */
  #stroke;
  #onEdit;
  #live = h("p", { class: "unseen", role: "status" });

  /** @param {() => void} onEdit Called at the end of each stroke. */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.canvas = h("canvas", {
      tabindex: 0,
      role: "application",
      pointerdown: (event) => this.#press(event),
      pointermove: (event) => this.#drag(event),
      pointercancel: () => this.#cancel(),
      lostpointercapture: () => this.#release(),
      contextmenu: (event) => event.preventDefault(),
      keydown: (event) => this.#key(event),
    });
    this.element = h("div", { class: "easel" }, this.canvas, this.#live);
  }

  draw() {
    const { maze } = draft;
    const width = maze.rows[0].length;
    this.#cursor = this.#nearest(this.#cursor);
    this.canvas.setAttribute("aria-label", t("easel"));
    const pen = picture(this.canvas, maze, SIDE_PX);
    pen.lineWidth = 0.12;
    pen.strokeStyle = MARK_COLOUR;
    pen.beginPath();
    for (const cell of asPlayed(maze).sealed) {
      const x = cell % width;
      const y = Math.floor(cell / width);
      pen.moveTo(x + 0.3, y + 0.3);
      pen.lineTo(x + 0.7, y + 0.7);
      pen.moveTo(x + 0.7, y + 0.3);
      pen.lineTo(x + 0.3, y + 0.7);
    }
    pen.stroke();
    ringHalfWarp(pen, maze);
    numberStarts(pen, maze);
    pen.strokeStyle = CURSOR_COLOUR;
    if (this.#showsCursor) pen.strokeRect(this.#cursor.x, this.#cursor.y, 1, 1);
  }

  /** The cell of the maze that is nearest. @param {Point} point */
  #nearest({ x, y }) {
    const { rows } = draft.maze;
    return { x: Math.max(0, Math.min(x, rows[0].length - 1)), y: Math.max(0, Math.min(y, rows.length - 1)) };
  }

  /** @param {PointerEvent} event @returns {Point} */
  #cellAt({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const size = width / (draft.maze.rows[0].length + 2 * MAZE_MARGIN);
    const x = Math.floor((clientX - left) / size - MAZE_MARGIN);
    return this.#nearest({ x, y: Math.floor((clientY - top) / size - MAZE_MARGIN) });
  }

  /** Moves the cursor, and paints there if a stroke is on. @param {Point} point */
  #paintAt(point) {
    this.#cursor = this.#nearest(point);
    if (!this.#stroke) return;
    const maze = paint(draft.maze, this.#cursor, this.#stroke.tool);
    if (maze === draft.maze) {
      if (this.#stroke.tool === "addStart") warn(t("mostStarts", { count: MOST_STARTS }));
      if (this.#stroke.tool === "warp" && !nextDigit(maze.rows)) warn(t("mostWarps", { count: MOST_PAIRS }));
      return;
    }
    draft.edit(maze, this.#stroke.hasEdited);
    this.#stroke.hasEdited = true;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // A second finger makes it a pinch, which the browser zooms.
    if (!event.isPrimary) return this.#cancel();
    if (this.#stroke) return;
    const aimedAt = this.#cellAt(event);
    const { rows } = draft.maze;
    // This commits a size that was being typed, which moves the cells under the pointer.
    this.canvas.focus({ preventScroll: true });
    const hasMoved = draft.maze.rows !== rows;
    if (draft.maze.rows[aimedAt.y]?.[aimedAt.x] === undefined) return;

    this.#stroke = { tool: event.button === 2 ? "erase" : this.tool, hasEdited: false };
    this.#showsCursor = false;
    this.#paintAt(aimedAt);
    if (hasMoved) this.#release();
    else this.canvas.setPointerCapture(event.pointerId);
    this.draw();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.#stroke || !isBrush(this.#stroke.tool) || !event.isPrimary) return;
    const from = this.#cursor;
    const to = this.#cellAt(event);
    const before = draft.maze;
    // A quick stroke skips cells between two events.
    const cells = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let cell = 1; cell <= cells; cell++) {
      this.#paintAt({
        x: Math.round(from.x + ((to.x - from.x) * cell) / cells),
        y: Math.round(from.y + ((to.y - from.y) * cell) / cells),
      });
    }
    if (draft.maze !== before) this.draw();
  }

  #cancel() {
    if (this.#stroke?.hasEdited) draft.cancelEdit();
    this.#stroke = undefined;
    this.draw();
  }

  #release() {
    const hasEdited = this.#stroke?.hasEdited;
    this.#stroke = undefined;
    if (hasEdited) this.#onEdit();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const isPress = event.key === " " || event.code === "Space" || event.key === "Enter";
    if (!isPress && !ARROWS[event.key]) return;
    event.preventDefault();
    const step = ARROWS[event.key] ?? { x: 0, y: 0 };
    this.#showsCursor = true;
    if (isPress || (event.shiftKey && isBrush(this.tool))) this.#stroke = { tool: this.tool, hasEdited: false };
    if (!isPress) this.#paintAt(this.#cursor);
    this.#paintAt({ x: this.#cursor.x + step.x, y: this.#cursor.y + step.y });
    this.#release();
    this.draw();
    const { x, y } = this.#cursor;
    this.#live.textContent = t("cellAt", { column: x + 1, row: y + 1, what: this.#nameCell() });
  }

  #nameCell() {
    const { x, y } = this.#cursor;
    const { rows } = draft.maze;
    const starts = startsIn(draft.maze);
    const seat = starts.findIndex((start) => start.x === x && start.y === y);
    if (seat >= 0) return starts.length > 1 ? t("numberedStartCell", { number: seat + 1 }) : t("startCell");
    if (hasWarp(rows[y][x])) {
      const end = otherEnd(rows, this.#cursor);
      return end ? t("pairedWarpCell", { column: end.x + 1, row: end.y + 1 }) : t("warpCell");
    }
    if (rows[y][x] === "#") return t("stoneCell");
    return t(asPlayed(draft.maze).sealed.includes(y * rows[0].length + x) ? "sealedCell" : "floorCell");
  }
}

/** @param {CanvasRenderingContext2D} pen @param {import("./maze.js").Maze} maze */
function ringHalfWarp(pen, { rows }) {
  const digit = halfMade(rows);
  if (!digit) return;
  const y = rows.findIndex((row) => row.includes(digit));
  pen.beginPath();
  pen.arc(rows[y].indexOf(digit) + 0.5, y + 0.5, 0.75, 0, 2 * Math.PI);
  pen.stroke();
}

/** Where there are several, each has its seat's number at a corner. @param {CanvasRenderingContext2D} pen @param {import("./maze.js").Maze} maze */
function numberStarts(pen, maze) {
  const starts = startsIn(maze);
  if (starts.length < 2) return;
  // A number must stay legible where the cells are tiny.
  const size = Math.max(0.7, Math.max(maze.rows.length, maze.rows[0].length) / 36);
  const scale = size / NUMBER_PX;
  for (const [seat, { x, y }] of starts.entries()) {
    pen.save();
    pen.translate(Math.max(x, size / 2), Math.max(y, size / 2));
    pen.scale(scale, scale);
    Object.assign(pen, NUMBER_STYLE);
    pen.strokeText(String(seat + 1), 0, 0);
    pen.fillText(String(seat + 1), 0, 0);
    pen.restore();
  }
}
