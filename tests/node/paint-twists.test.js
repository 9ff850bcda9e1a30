// Where the painter puts a snake under each twist. The frames are written by hand, and no browser is involved.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cellsAlong } from "../../www/game/engine/cells.js";
import { FrameSource } from "../../www/game/engine/frame.js";
import { beforeFlips, castOf } from "../../www/game/paint/motion/cast.js";
import { Line } from "../../www/game/paint/serpent/line.js";
import { Spine } from "../../www/game/paint/serpent/spine.js";
import { boxes, cell, curves, Easel, frameOf, heads, images, round, SHORT, snakeOf } from "./paint-easel.js";
import { Direction, following, Universe } from "./site-support.js";

const JUMP_RIGHT = 8 + Direction.Right;
/** It has just gone right from (6, 3) and come out on (14, 8). */
const JUMPER = snakeOf([cell(14, 8), cell(14, 8), cell(6, 3), cell(4, 3)], { joins: Uint32Array.of(JUMP_RIGHT) });
const origins = (marks) => marks.map(({ origin }) => origin);
const mouths = (marks) => origins(marks.filter(({ colour }) => colour === "#10142c"));
const stars = (marks) => marks.filter(({ svg }) => svg?.startsWith("M0-46"));
const skulls = (marks) => marks.filter(({ svg }) => svg?.startsWith("M-48 0"));
const meal = (at) => ({ type: "ate", step: 9, snake: 0, thing: { cell: at, kind: "food" } });

function calmEasel(rules) {
  const easel = new Easel("jade", rules);
  const { defaultView } = easel.canvas.ownerDocument;
  easel.canvas.ownerDocument.defaultView = {
    ...defaultView,
    matchMedia: (query) => ({ matches: /motion/.test(query) }),
  };
  easel.painter = new easel.painter.constructor(easel.canvas);
  easel.painter.begin({ width: 20, height: 12, edges: "wall", snakes: 1, ...rules });
  return easel;
}

test("a head in a jump shows at both mouths, each half on its own side", () => {
  const easel = new Easel("jade");
  const marks = easel.paint(frameOf([JUMPER]), 0.5);
  const [out, into] = heads(marks, easel.theme.body);
  assert.deepEqual([out.origin, out.clip[0]], [[14, 8.5], 14]);
  assert.deepEqual([into.origin, into.clip[2]], [[7, 3.5], 7]);
  assert.deepEqual(mouths(marks).flat(), [14, 8.5, 7, 3.5]);
  assert.equal(Math.max(...curves(marks, easel.theme.body).map(({ box }) => box[2])), 7);
});

test("a tail goes through a jump that the rules have already forgotten", () => {
  const easel = new Easel("jade");
  const runs = [cell(16, 8), cell(14, 8), cell(6, 3), cell(6, 3)];
  easel.paint(frameOf([{ ...JUMPER, runs: Uint32Array.from(runs) }], { steps: 8 }));
  const marks = easel.paint(frameOf([snakeOf([cell(17, 8), cell(14, 8)], { vacated: cell(6, 3) })]), 0.25);
  assert.ok(curves(marks, easel.theme.body).some(({ box }) => box[0] === 6.6 && box[2] === 7));
  assert.equal(mouths(marks).length, 2);
});

for (const theme of ["contrast", "terminal", "lattice", "console"]) {
  test(`${theme} marks both mouths of a jump`, () => {
    assert.deepEqual(mouths(new Easel(theme).paint(frameOf([JUMPER]))).flat(), [14, 8.5, 7, 3.5]);
  });
}

test("a ghost and a plan draw no line across a jump", () => {
  const isFaint = ({ opacity }) => opacity < 1;
  const ghost = new Easel("jade").paint(frameOf([SHORT, { ...JUMPER, role: "ghost" }]), 0.25).filter(isFaint);
  assert.deepEqual(boxes(ghost)[0], [4.5, 3.5, 6.75, 3.5]);
  const planner = { ...SHORT, plan: Uint32Array.of(cell(14, 8), cell(15, 8)) };
  const dots = images(new Easel("jade").paint(frameOf([planner])));
  assert.equal(dots.map(({ box }) => Math.floor(box[0])).join(" "), "14 14 15 15");
});

test("in whole games every spine lies on its snake's cells, and a slide starts where the last one ended", () => {
  const level = readFileSync(new URL("../data/two-warp-pairs.txt", import.meta.url), "utf8");
  for (const twists of [[], ["portals"], ["portals", "flip", "beads"], ["mirror", "flip"]]) {
    const universe = new Universe({ level, twists, seed: 3 });
    universe.set_pilot("rival");
    const source = new FrameSource(following(universe));
    const { rules } = source;
    const cellAt = (spine, depth) => {
      const { x, y } = new Line(spine, 0, -1).at(depth);
      return Math.floor(y + spine.lapAt(depth).y) * rules.width + Math.floor(x + spine.lapAt(depth).x);
    };
    let last = castOf(source, source.current("running"));
    let jumps = 0;
    while (universe.steps() < 120 && !universe.is_over()) {
      universe.tick();
      source.noteStep();
      const frame = castOf(source, source.current("running"), last);
      for (const [place, snake] of beforeFlips(source, frame).snakes.entries()) {
        const spine = new Spine(snake, rules);
        const before = snake.hasMoved ? cellsAlong(last.snakes[place].runs, rules.width) : [];
        assert.deepEqual(
          before.map((_, depth) => cellAt(spine, depth + 1)),
          before,
          `${twists} ${frame.steps}`,
        );
        jumps += spine.mouths.length;
      }
      last = frame;
    }
    assert.ok(universe.eaten() > 2 && (jumps > 0 || twists.includes("mirror")), `${twists}`);
  }
});

test("a twin lies opposite in a colour of its own, and crashes with its snake", () => {
  const easel = new Easel("jade", { twists: ["mirror"] });
  const twin = skulls(easel.paint(frameOf([SHORT]), 0.25)).at(-1);
  assert.deepEqual([twin.origin, round(Math.cos(twin.angle))], [[14.25, 8.5], -1]);
  assert.notEqual(twin.colour, easel.theme.body);
  const crash = easel.paint(frameOf([{ ...SHORT, hasMoved: false, isDead: true }], { status: "dead" }));
  assert.deepEqual(origins(stars(crash)).flat(), [7.05, 3.5, 12.95, 8.5]);
});

test("a snake that flips finishes its meal at the usual speed, and then its ends change", () => {
  const easel = new Easel("jade", { twists: ["flip"] });
  const flipped = snakeOf([cell(3, 3), cell(7, 3)], { heading: Direction.Left, hasFlipped: true });
  const frame = frameOf([flipped], { interval: 400, events: [meal(cell(7, 3))] });
  const tailAndHead = (marks) =>
    heads(marks, easel.theme.body).map(({ origin, angle }) => [origin[0], round(Math.cos(angle))]);
  assert.deepEqual(tailAndHead(easel.paint(frame, 0.125, 0)).flat(), [3.5, -1, 7, 1]);
  assert.deepEqual(tailAndHead(easel.paint(frame, 0.3, 16)).flat(), [7.5, 1, 3.5, -1]);
});

test("a tail that can flip opens its eyes when food is near", () => {
  const shutEyesWithFoodAt = (x) => {
    const easel = new Easel("jade", { twists: ["flip"] });
    const frame = frameOf([SHORT], { things: [{ cell: cell(x, 3), kind: "food" }] });
    for (let paint = 1; paint < 9; paint++) easel.paint(frame, paint / 10, paint * 30);
    return easel.paint(frame, 1, 300).filter(({ svg }) => svg?.startsWith("M-4-36")).length;
  };
  assert.deepEqual([shutEyesWithFoodAt(16), shutEyesWithFoodAt(8)], [1, 0]);
});

test("beads stand on the solid cells while the thread slides", () => {
  for (const progress of [0.25, 0.75]) {
    const easel = new Easel("jade", { twists: ["beads"] });
    const marks = easel.paint(frameOf([SHORT]), progress);
    assert.deepEqual(boxes(images(marks)).flat(), [5, 3, 6, 4, 3, 3, 4, 4]);
    const [, top, , bottom] = curves(marks, easel.theme.body)[0].box;
    assert.ok(bottom - top < 0.25);
  }
});

test("the dark has a light on each person's head, which wanes after a meal, and it lifts at the end", () => {
  const lightsOf = (snakes, more) => {
    const easel = new Easel("jade", { twists: ["dark"], snakes: 2 });
    const mask = images(easel.paint(frameOf(snakes, more))).find(({ box }) => box.join() === "0,0,20,12");
    const inCells = ({ origin, points }) => [origin.x, points[1].x - origin.x].map((pixels) => round(pixels / 20));
    return mask?.image.pen.marks.slice(1).flatMap(inCells);
  };
  const rival = snakeOf([cell(15, 9), cell(12, 9)]);
  const person = { ...SHORT, isPerson: true };
  const things = [{ cell: cell(1, 1), kind: "food" }];
  assert.deepEqual(lightsOf([person, rival], { steps: 20, things }), [6.5, 3.6]);
  assert.deepEqual(lightsOf([SHORT, rival], { steps: 20 }), [6.5, 3.6, 15.5, 3.6]);
  assert.deepEqual(lightsOf([person, rival], { events: [meal(cell(6, 3))], things }), [6.5, 6, 1.5, 1.1]);
  assert.equal(lightsOf([{ ...person, isDead: true }, rival], { status: "dead" }), undefined);
});

test("what no light reaches is not drawn", () => {
  const things = [cell(8, 3), cell(18, 10)].map((at) => ({ cell: at, kind: "food" }));
  const marks = new Easel("jade", { twists: ["dark"] }).paint(frameOf([SHORT], { steps: 20, things }));
  assert.deepEqual(boxes(images(marks)).flat(), [8, 3, 9, 4, 0, 0, 20, 12]);
});

test("a dizzy snake has a star for every three steps that are left, which stand still under reduced motion", () => {
  const starsOf = (easel, dizzy, steps) => stars(easel.paint(frameOf([{ ...SHORT, dizzy }], { steps })));
  assert.deepEqual(
    [15, 4, 1, 0].map((dizzy) => starsOf(new Easel("terminal"), dizzy, 9).length),
    [5, 2, 1, 0],
  );
  assert.notDeepEqual(origins(starsOf(new Easel("jade"), 9, 9)), origins(starsOf(new Easel("jade"), 9, 10)));
  assert.deepEqual(origins(starsOf(calmEasel(), 9, 9)), origins(starsOf(calmEasel(), 9, 10)));
});

test("a snake that waits nudges, unless motion is reduced, and its tail slides as it shortens", () => {
  const rules = { twists: ["peace"] };
  const frame = frameOf([{ ...SHORT, hasMoved: false }]);
  const easel = new Easel("jade", rules);
  const marks = easel.paint(frame, 0.5);
  assert.deepEqual(origins(heads(marks, easel.theme.body)), [[6.66, 3.5]]);
  assert.equal(curves(marks, easel.theme.body)[0].box[0], 2.85);
  assert.deepEqual(origins(heads(calmEasel(rules).paint(frame, 0.5), easel.theme.body)), [[6.5, 3.5]]);
});
