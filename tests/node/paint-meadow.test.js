import assert from "node:assert/strict";
import { test } from "node:test";
import { FrameSource } from "../../www/game/engine/frame.js";
import { liveryOf, seatColour } from "../../www/game/paint/seats.js";
import { makeStage } from "../../www/game/paint/stage.js";
import { BOARD, cell, curves, Easel, frameOf, heads, snakeOf } from "./paint-easel.js";

const MEADOW = { contest: "meadow", snakes: 2 };
const GOLDEN = "#ffd030";
const HORN = "#f03830";
/** It has dashed from (8, 3) to (10, 3), and dropped a segment, so its tail has left three cells. */
const DASHER = snakeOf([cell(10, 3), cell(5, 3)], {
  isDashing: true,
  vacated: cell(4, 3),
  vacatedBefore: [cell(3, 3), cell(3, 4)],
});
const RIVAL = snakeOf([cell(10, 8), cell(6, 8)], { vacated: cell(5, 8) });
const paint = (frame, progress, now) => new Easel("jade", MEADOW).paint(frame, progress, now);
const coloured = (marks, colour) => marks.filter((mark) => mark.colour === colour);

test("a dashing head slides two cells, and its tail slides round all the cells that it left", () => {
  const { body } = new Easel("jade", MEADOW).theme;
  const at = (progress) => {
    const marks = paint(frameOf([DASHER]), progress);
    const boxes = curves(marks, body).map(({ box }) => box);
    const lowest = Math.max(...boxes.map(([, , , bottom]) => bottom));
    return { head: heads(marks, body)[0].origin[0], left: Math.min(...boxes.map(([left]) => left)), lowest };
  };
  assert.deepEqual(
    [0, 0.25, 0.5, 1].map((progress) => at(progress).head),
    [8.5, 9, 9.5, 10.5],
  );
  assert.ok(at(0).lowest > 4.4 && at(0.5).lowest < 4);
  assert.ok(at(0.5).left < 4.1 && at(1).left > 5.2);
});

test("only the player's own snake has an outline, whichever seat it is in", () => {
  for (const [seat, row] of [3.5, 8.5].entries()) {
    const frame = frameOf([{ ...DASHER, isDashing: false }, RIVAL], { ownSeats: [seat] });
    const outlines = coloured(paint(frame), "#fff").filter(({ kind }) => kind === "stroke");
    assert.deepEqual(
      outlines.map(({ box }) => box[1]),
      [row],
    );
  }
});

test("a hunter has horns, and the crown falls onto the longest snake's head", () => {
  const snakes = [DASHER, { ...RIVAL, character: "hunter" }];
  assert.deepEqual(
    coloured(paint(frameOf(snakes)), HORN).map(({ origin }) => origin),
    [[10.5, 8.5]],
  );
  const crownAt = (since) => coloured(paint(frameOf(snakes, { crown: { seat: 0, since } })), GOLDEN)[0].origin;
  assert.deepEqual(crownAt(0), [10.5, 3]);
  assert.ok(crownAt(9)[1] < 2.5);
});

test("a kill bursts more widely when it is the player's own, and a crash into a thicket does not burst", () => {
  const starWidth = (by) => {
    const easel = new Easel("jade", { ...MEADOW, snakes: 3 });
    const events = [{ type: "died", step: 9, snake: 1, runs: RIVAL.runs, joins: RIVAL.joins, by }];
    const frame = frameOf([DASHER, snakeOf([])], { ownSeats: [0], events });
    easel.paint(frame, 0, 0);
    const [star] = easel.paint(frame, 1, 120).filter(({ svg }) => svg?.startsWith("M0-46"));
    return star?.scale;
  };
  assert.ok(starWidth(0) > 2 * starWidth(2));
  assert.equal(starWidth(undefined), undefined);
});

test("no two of 48 seats have both the same colour and the same pattern", () => {
  const { theme } = new Easel("jade");
  const stage = makeStage({ width: 800, height: 800 }, theme, { ...BOARD, ...MEADOW, snakes: 48 });
  const seats = [...Array(48).keys()];
  assert.equal(new Set(seats.map((seat) => seatColour(theme, seat) + liveryOf(stage, seat).look.mark)).size, 48);
  assert.equal(seats.filter((seat) => seatColour(theme, seat) === theme.body).length, 1);
});

test("a meadow's frame names its people and not its computers, and lists a dash's cells from the tail outward", () => {
  const seat = { ...RIVAL, isOnBoard: true };
  const events = [7, 8, 9].map((at) => ({ type: "vacated", seat: 1, cell: at }));
  const position = {
    rules: MEADOW,
    seats: [
      { ...seat, kind: "program", name: "hunter" },
      { ...seat, kind: "person", name: "hunter" },
    ],
    events,
    special() {},
    ...Object.fromEntries(["cells", "foods", "things", "patches"].map((name) => [name, () => []])),
  };
  const labels = [{ name: "Hunter" }, { name: "You" }];
  const { snakes, ownSeats } = new FrameSource({ position }).current("ready", { labels, showsLabels: true });
  assert.deepEqual(
    snakes.map(({ label, character }) => [label?.name, character]),
    [
      [undefined, "hunter"],
      ["You", undefined],
    ],
  );
  assert.deepEqual([snakes[1].vacated, ...snakes[1].vacatedBefore], [9, 8, 7]);
  assert.deepEqual(ownSeats, [1]);
});
