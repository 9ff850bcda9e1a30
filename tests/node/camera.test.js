import assert from "node:assert/strict";
import { test } from "node:test";
import { copiesIn, cull } from "../../www/game/paint/camera/cull.js";
import { cellSize, isTooSmallWhole } from "../../www/game/paint/camera/scale.js";
import { Subject } from "../../www/game/paint/camera/subject.js";
import { Track } from "../../www/game/paint/camera/track.js";

const PHONE = { width: 390, height: 788 };
const DESKTOP = { width: 1280, height: 744 };
const RULES = { width: 96, height: 96, edges: "wall", contest: "arena" };
const FRAME_MS = 16;
/** Half the width of a phone's view, at its nearest. */
const HALF = 11;
const cell = (x, y) => y * RULES.width + x;
const snakeAt = (x, y, more) => ({ runs: Uint32Array.of(cell(x, y), cell(x - 3, y)), heading: 1, ...more });
const gone = (more) => ({ runs: new Uint32Array(), heading: 1, ...more });

test("only a large board whose cells would be tiny has a camera", () => {
  assert.ok(isTooSmallWhole(PHONE, { width: 92, height: 66 }));
  assert.ok(!isTooSmallWhole(DESKTOP, { width: 92, height: 66 }));
  assert.ok(!isTooSmallWhole({ width: 280, height: 280 }, { width: 34, height: 28 }), "a duel of eight");
  assert.ok(!isTooSmallWhole({ width: 200, height: 160 }, { width: 92, height: 66 }), "a thumbnail");
});

test("the camera draws back as the snake grows, but never to cells under 16 pixels", () => {
  for (const room of [PHONE, DESKTOP]) assert.ok(cellSize(room, 100) < cellSize(room, 4));
  for (const room of [PHONE, { width: 240, height: 240 }]) assert.equal(cellSize(room, Infinity), 16);
});

/** Moves a head to the right, and gives the room ahead of it and the view's move on each frame. */
function run(track, { from, stride, frames, isCalm, side = Infinity }) {
  return Array.from({ length: frames }, (_, frame) => {
    const place = (from + (frame * FRAME_MS * stride) / 125) % side;
    const target = { place, way: 1, stride, half: HALF };
    const before = track.centre;
    if (isCalm) track.stayCalm(target, FRAME_MS, track.needsShift(target));
    else track.glide(target, FRAME_MS);
    const short = (gap) => (side === Infinity ? gap : gap - side * Math.round(gap / side));
    return { ahead: short(track.centre - place) + HALF, move: short(track.centre - before) };
  }).slice(1);
}

test("a dashing snake sees most of a second ahead on a phone, from the moment that it turns", () => {
  const track = new Track(256, false);
  track.glide({ place: 50, way: 0, stride: 2, half: HALF }, FRAME_MS);
  const frames = run(track, { from: 50, stride: 2, frames: 200 });
  assert.ok(Math.min(...frames.map(({ ahead }) => ahead)) > 10);
  assert.ok(frames.at(-1).ahead > 14);
  assert.ok(frames.every(({ move }) => move > 0 && move < 0.45));
});

test("a calm view is still for most of the time, and never shows less than eight cells ahead", () => {
  const frames = run(new Track(256, false), { from: 50, stride: 1, frames: 600, isCalm: true });
  const shifts = frames.filter(({ move }, at) => move && !frames[at - 1]?.move).length;
  assert.ok(shifts > 0 && shifts <= 9, `${shifts} shifts in ten seconds`);
  assert.ok(frames.filter(({ move }) => move < 0.05).length > frames.length * 0.6);
  assert.ok(frames.every(({ ahead }) => ahead > 8));
});

test("the view crosses an edge that wraps without a jump", () => {
  const frames = run(new Track(60, true), { from: 50, stride: 1, frames: 200, side: 60 });
  assert.ok(frames.every(({ move, ahead }) => move > 0 && move < 0.2 && ahead > HALF));
});

test("the head is in view on the first frame after a warp", () => {
  const track = new Track(256, false);
  for (const place of [20, 200]) track.glide({ place, way: 1, stride: 1, half: HALF }, FRAME_MS);
  assert.ok(Math.abs(track.centre - 200) < HALF - 2);
});

test("a wall comes only a little way into view, and a side that fits is centred", () => {
  const [long, short] = [new Track(96, false), new Track(15, false)];
  for (const track of [long, short]) track.glide({ place: 0.5, way: -1, stride: 1, half: HALF }, FRAME_MS);
  assert.deepEqual([long.centre, short.centre], [HALF / 2, 7.5]);
});

/** Where the subject is after each of these frames, as [now, snakes, more]. */
function follow(moments, rules = RULES) {
  const subject = new Subject();
  return moments.map(([now, snakes, more]) => {
    subject.follow({ status: "running", snakes, ...more }, rules, { now, progress: 1 });
    return subject.spot.x - 0.5;
  });
}

test("it follows this device's seat, stays on its crash, and then goes to where it will come back", () => {
  const other = snakeAt(10, 10);
  const returning = gone({ returning: { cell: cell(80, 5), heading: 1, stepsLeft: 8 } });
  const own = { ownSeats: [1] };
  const places = follow([
    [0, [other, snakeAt(40, 40)], own],
    [100, [other, returning], own],
    [900, [other, returning], own],
    [1100, [other, returning], own],
  ]);
  assert.deepEqual(places, [40, 40, 40, 80]);
});

test("after its crash in a duel it follows a snake that is still in", () => {
  const moments = [snakeAt(40, 40), gone(), gone()].map((own, at) => [
    at * 1000,
    [own, snakeAt(10, 10)],
    { ownSeats: [0] },
  ]);
  assert.deepEqual(follow(moments, { ...RULES, contest: "duel" }), [40, 40, 10]);
});

test("with no person it follows the crown, but not from head to head at once", () => {
  const snakes = [snakeAt(10, 10), snakeAt(40, 40), snakeAt(70, 70)];
  const crowned = (now, seat) => [now, snakes, { crown: { seat } }];
  assert.deepEqual(follow([crowned(0, 1), crowned(1000, 2), crowned(5000, 2)]), [40, 40, 70]);
});

test("a cull keeps a snake that only passes through the view, and what lies across an edge that wraps", () => {
  const kept = { left: -5, top: 10, right: 20, bottom: 30 };
  const passing = { runs: Uint32Array.of(cell(5, 0), cell(5, 90)) };
  const things = [cell(5, 15), cell(50, 15), cell(94, 15)].map((at) => ({ kind: "food", cell: at }));
  const frame = { snakes: [passing, snakeAt(60, 20)], things, events: [] };
  const walled = cull(frame, { rules: RULES }, kept);
  assert.deepEqual(
    walled.snakes.map(({ runs }) => runs.length),
    [2, 0],
  );
  assert.deepEqual(walled.things, [things[0]]);
  const wrapping = { ...RULES, edges: "wrap" };
  assert.deepEqual(cull(frame, { rules: wrapping }, kept).things, [things[0], things[2]]);
  assert.equal(copiesIn(kept, wrapping).length, 2);
});
