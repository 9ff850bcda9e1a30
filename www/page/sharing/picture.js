// A game's final board with a line under it, as a file for a chat.

import { h } from "../../game/site-api.js";
import { paintEnd } from "../shell/pictures/games.js";
import { stillTheme } from "../shell/pictures/looks.js";

const BOARD_PIXELS = 900;
const MARGIN = 36;
const CAPTION_HEIGHT = 96;
const FONT = '800 44px ui-rounded, "Arial Rounded MT Bold", system-ui, sans-serif';

/** @param {string} replay @param {string} caption */
export function pictureFile(replay, caption) {
  const board = paintEnd(replay, BOARD_PIXELS / Math.ceil(devicePixelRatio));
  const width = Math.max(board.width, BOARD_PIXELS) + 2 * MARGIN;
  const picture = h("canvas", { width, height: MARGIN + board.height + CAPTION_HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  pen.fillStyle = board.style.backgroundColor;
  pen.fillRect(0, 0, width, picture.height);
  pen.drawImage(board, Math.round((width - board.width) / 2), MARGIN);
  Object.assign(pen, { font: FONT, fillStyle: stillTheme().text, textAlign: "center", textBaseline: "middle" });
  pen.fillText(caption, width / 2, picture.height - CAPTION_HEIGHT / 2, width - 2 * MARGIN);
  // Unlike `toBlob` this does not wait, so the share sheet still opens during the tap.
  const bytes = atob(picture.toDataURL().split(",")[1]);
  return new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], "snake.png", { type: "image/png" });
}
