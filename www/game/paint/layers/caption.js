// The score and the state of the game on the canvas itself, for `mount`, which has no other place for them.

import { closestPhrase, say } from "../../text/strings.js";
import { nameObstacle } from "../obstacles.js";
import { sentenceSize, setSentenceFont, widthOf } from "../sentences.js";
import { inPixels } from "../shapes.js";
import { penOf } from "../surface.js";

/**
 * @typedef {import("../painter.js").Scene} Scene
 * @typedef {import("../picture.js").Piece} Piece
 */

/** @type {import("../painter.js").Layer} */
export function caption(scene) {
  return scene.memo.get(scene.stage.view, () => {
    const notice = noticeOf(scene);
    return notice ? [score(scene), pill(scene, notice)] : [score(scene)];
  });
}

/** @param {Scene} scene */
function noticeOf(scene) {
  const { frame, language, canvas } = scene;
  if (frame.status === "ready") return say(language, canvas.matches(":focus") ? "readyKeys" : "readyClick");
  if (frame.status === "paused") return say(language, "paused");
  if (frame.status === "running") return undefined;
  return `${say(language, endingOf(scene))} · ${say(language, "again")}`;
}

/** @param {Scene} scene @returns {import("../../text/strings.js").Phrase} */
function endingOf({ frame: { status, ending, cells, snakes }, stage: { rules, theme }, language }) {
  if (status === "won") return ending === "goal" ? "cleared" : "won";
  if (!ending) return "over";
  const name = nameObstacle(ending, snakes[0], { cells, rules, stoneNames: theme.season?.stoneNames });
  return closestPhrase(language, name, ending) ?? "over";
}

/** @param {Scene} scene @returns {Piece} */
function score(scene) {
  const { theme, view, size } = scene.stage;
  const text = `${say(scene.language, "score")} ${scene.frame.score}`;
  return label(scene, text, view.top * size + sentenceSize(scene.canvas), theme.score ?? theme.text);
}

/**
 * It keeps to the half of the board that the head is not in.
 * @param {Scene} scene
 * @param {string} text
 * @returns {Piece}
 */
function pill(scene, text) {
  const { frame } = scene;
  const { theme, rules, size, view } = scene.stage;
  const height = view.bottom - view.top;
  const isHeadLow = frame.snakes[0].runs[0] > rules.width * (view.top + height / 2) && frame.status !== "ready";
  return label(scene, text, (view.top + height * (isHeadLow ? 0.25 : 0.75)) * size, theme.background, theme.text);
}

/**
 * One line, centred across the view.
 * @param {Scene} scene
 * @param {string} text
 * @param {number} y Its middle, in pixels from the top of the board.
 * @param {string} colour
 * @param {string} [backing]
 * @returns {Piece}
 */
function label({ canvas, stage: { view, size } }, text, y, colour, backing) {
  const fontSize = sentenceSize(canvas);
  const textWidth = Math.min(widthOf(penOf(canvas), text, fontSize), canvas.width - 2 * fontSize);
  const x = ((view.left + view.right) * size) / 2;
  const halfWidth = textWidth / 2 + fontSize;
  return {
    key: `${y} ${text}`,
    box: {
      left: (x - halfWidth) / size,
      top: (y - fontSize) / size,
      right: (x + halfWidth) / size,
      bottom: (y + fontSize) / size,
    },
    draw: (pen) =>
      inPixels(pen, size, () => {
        if (backing) {
          pen.fillStyle = backing;
          pen.beginPath();
          pen.roundRect(x - halfWidth, y - fontSize, 2 * halfWidth, 2 * fontSize, fontSize);
          pen.fill();
        }
        setSentenceFont(pen, fontSize);
        pen.fillStyle = colour;
        pen.fillText(text, x, y, textWidth);
      }),
  };
}
