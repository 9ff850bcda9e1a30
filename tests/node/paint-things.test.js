// Where the painter puts the twists' things and a maze's warps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FrameSource } from "../../www/game/engine/frame.js";
import { showWarps } from "../../www/game/paint/motion/warps.js";
import { SPRITES } from "../../www/game/paint/sprites/sprites.js";
import { THEME_NAMES } from "../../www/game/paint/themes.js";
import { boxes, cell, Easel, frameOf, images, isGround, round, SHORT } from "./paint-easel.js";
import { Direction, following, Universe } from "./site-support.js";

const thing = (kind, x, y, more) => ({ kind, cell: cell(x, y), ...more });
const frameWith = (things, more) => frameOf([SHORT], { things, ...more });
const vanished = (...things) => things.map((thing) => ({ type: "vanished", step: 9, thing }));

/** The images of one sprite, known by its outline. */
const drawn = (marks, kind) =>
  images(marks).filter(({ image }) => image.pen.marks.some(({ svg }) => svg === SPRITES[kind].outline));
const centreOf = ({ box: [left, top, right, bottom] }) => [round((left + right) / 2), round((top + bottom) / 2)];
const centres = (marks, kind) => drawn(marks, kind).map(centreOf);
/** Each badge that has a sign, as "sign x,y". */
const signs = (marks) =>
  drawn(marks, "badge").flatMap((mark) => {
    const { text } = mark.image.pen.marks.find(({ kind }) => kind === "text");
    return text ? `${text} ${centreOf(mark).map(Math.floor)}` : [];
  });

/** An easel that has shown these things, and has come to rest. */
function easelAfter(things, rules, theme = "jade") {
  const easel = new Easel(theme, rules);
  easel.paint(frameWith(things));
  return easel;
}

/** Makes an easel's window ask for reduced motion. */
function calmEasel(rules) {
  const { defaultView } = new Easel("jade").canvas.ownerDocument;
  const { matchMedia } = defaultView;
  defaultView.matchMedia = (query) => ({ matches: query.includes("reduce") });
  const easel = new Easel("jade", rules);
  defaultView.matchMedia = matchMedia;
  return easel;
}

for (const theme of THEME_NAMES) {
  test(`${theme} tells every kind of thing by more than its colour`, () => {
    const kinds = ["food", "toadstool", "key", "chest", "crate", "mark", "statue", "mine", "arrow", "warp"];
    const things = [...kinds.map((kind) => thing(kind, 9, 9)), thing("statue", 9, 9, { stage: 1 })];
    const shapes = things.map((one) => {
      const marks = new Easel(theme).paint(frameOf([{ ...SHORT, runs: [] }], { things: [one] }));
      const pictures = marks
        .filter((mark) => !isGround(mark))
        .flatMap((mark) => mark.image ?? mark.colour?.image ?? []);
      return pictures.flatMap(({ pen }) => pen.marks.map(({ svg, text, kind }) => svg ?? text ?? kind)).join();
    });
    assert.equal(new Set(shapes.filter(Boolean)).size, things.length);
  });
}

test("a pushed crate slides with the head, and the short way over an edge", () => {
  const easel = easelAfter([thing("crate", 6, 3), thing("crate", 19, 8)], { edges: "wrap" });
  const frame = frameWith([thing("crate", 7, 3, { from: cell(6, 3) }), thing("crate", 0, 8, { from: cell(19, 8) })]);
  assert.deepEqual(centres(easel.paint(frame, 0.25), "crate").sort(), [
    [-0.25, 8.5],
    [6.75, 3.5],
  ]);
});

test("a mouse faces the way that it last ran", () => {
  const easel = easelAfter([thing("food", 12, 8)], { twists: ["mice"] });
  const angleIn = (marks) => drawn(marks, "mouse")[0].image.pen.marks[0].angle;
  assert.equal(angleIn(easel.paint(frameWith([thing("food", 12, 7, { from: cell(12, 8) })]), 0.5)), -Math.PI / 2);
  const resting = easel.paint(frameWith([thing("food", 12, 7)]), 0.5);
  assert.deepEqual([angleIn(resting), centres(resting, "mouse")], [-Math.PI / 2, [[12.5, 7.5]]]);
});

test("wings beat, unless motion is reduced, and an arrow shows where they fly", () => {
  const frame = frameWith([thing("food", 12, 8, { heading: Direction.Down })]);
  const easel = new Easel("jade", { twists: ["wings"] });
  const first = easel.paint(frame, 0.1);
  assert.deepEqual(centreOf(images(first)[0]).map(Math.floor), [11, 9]);
  assert.notDeepEqual(boxes(drawn(easel.paint(frame, 0.9), "wings")), boxes(drawn(first, "wings")));

  const calm = calmEasel({ twists: ["wings"] });
  assert.equal(drawn(calm.paint(frame, 0.1), "wings").length, 1);
  assert.deepEqual(drawn(calm.paint(frame, 0.9), "wings"), []);
});

test("shields stand on their own sides", () => {
  const shields = (1 << Direction.Up) | (1 << Direction.Left);
  const marks = new Easel("jade").paint(frameWith([thing("food", 12, 8, { shields })]));
  const quarters = drawn(marks, "shield").map(({ image }) => image.pen.marks[0].angle / (Math.PI / 2));
  assert.deepEqual(quarters, [-1, 2]);
});

test("a key and its chest keep their sign while others come and go", () => {
  const pair = (group, y) => [thing("key", 10, y, { group }), thing("chest", 15, y, { group })];
  const easel = easelAfter([...pair(7, 1), ...pair(8, 6)], { foods: 2 });
  const frame = frameWith([...pair(8, 6), ...pair(9, 9)]);
  easel.paint(frame);
  easel.painter.setLook({ theme: "jade" });
  assert.deepEqual(signs(easel.paint(frame, 1, 1000)), ["2 10,6", "2 15,6", "1 10,9", "1 15,9"]);
});

test("a key flies to its chest, whose lid lifts", () => {
  const [key, chest] = [thing("key", 6, 3), thing("chest", 12, 9)];
  const easel = easelAfter([key, chest]);
  const events = [{ type: "ate", step: 9, snake: 0, thing: key }, ...vanished(chest)];
  const frame = frameWith([thing("food", 12, 9)], { events });
  easel.paint(frame, 0, 1000);
  const marks = easel.paint(frame, 1, 1095);
  assert.deepEqual([centres(marks, "key"), centres(marks, "lid")], [[[9.5, 6.5]], [[12.5, 9]]]);
  assert.deepEqual(drawn(easel.paint(frame, 1, 2000), "lid"), []);
});

test("a delivered crate slides onto its mark", () => {
  const mark = thing("mark", 7, 3);
  const easel = easelAfter([thing("crate", 15, 9), thing("crate", 6, 3), mark]);
  const frame = frameWith([thing("food", 7, 3), thing("crate", 15, 9)], { events: vanished(mark) });
  easel.paint(frame, 0, 1000);
  assert.deepEqual(centres(easel.paint(frame, 1, 1095), "crate"), [[7, 3.5]]);
});

test("a statue joins along the body that it was cast from, and not across it", () => {
  const bend = [thing("statue", 10, 8), thing("statue", 11, 8), thing("statue", 11, 9), thing("statue", 10, 9)];
  const outlines = images(new Easel("jade").paint(frameWith(bend))).map(({ image }) => image.pen.marks[0].svg);
  const arms = outlines.map((outline) => outline.split("Z").length - 1);
  assert.deepEqual(arms, [1, 2, 2, 1]);
});

test("a lit mine counts down in its zone, which ends at a wall and goes over an edge that wraps", () => {
  const frame = frameWith([thing("mine", 19, 11, { stage: 2 })]);
  const zone = (marks) =>
    images(marks)
      .slice(0, -2)
      .map((mark) => centreOf(mark).map(Math.floor));
  const walled = new Easel("jade").paint(frame);
  assert.equal(zone(walled).join(" "), "18,10 19,10 18,11 19,11");
  assert.deepEqual(signs(walled), ["2 19,11"]);
  const wrapped = new Easel("jade", { edges: "wrap" }).paint(frame);
  assert.equal(zone(wrapped).join(" "), "18,10 19,10 0,10 18,11 19,11 0,11 18,0 19,0 0,0");
});

test("a blast covers its zone in every look, and stays if it killed", () => {
  const mine = thing("mine", 12, 8, { stage: 1 });
  const blasts = (marks) => boxes(drawn(marks, "blast")).filter(([left, , right]) => right - left > 1);
  for (const theme of THEME_NAMES) {
    const easel = easelAfter([mine], {}, theme);
    const frame = frameWith([], { events: vanished(mine) });
    assert.deepEqual(blasts(easel.paint(frame, 1, 1000)), [[11, 7, 14, 10]]);
    assert.deepEqual(blasts(easel.paint(frame, 1, 2000)), []);
    const death = frameWith([mine], { status: "dead", ending: "mine" });
    assert.deepEqual(blasts(new Easel(theme).paint(death)), [[11, 7, 14, 10]]);
  }
});

test("a stone rises from its foot", () => {
  const easel = easelAfter([]);
  const frame = frameWith([], { events: [{ type: "rose", thing: thing("stone", 12, 8) }] });
  assert.deepEqual(boxes(images(easel.paint(frame, 1, 1000))), [[12, 8, 13, 9]]);
  assert.deepEqual(boxes(images(easel.paint(frame, 1, 1190))), [[12, 8, 13, 8.5]]);
});

test("things that are still are not drawn again beside one that moves", () => {
  const things = [
    thing("statue", 1, 10),
    thing("mine", 3, 10, { stage: 3 }),
    thing("warp", 8, 10),
    thing("food", 15, 8),
  ];
  const easel = new Easel("jade", { twists: ["wings"] });
  const frame = frameWith(things);
  easel.paint(frame, 0.2, 0);
  const lefts = images(easel.paint(frame, 0.4, 16)).map(({ box }) => Math.floor(box[0]));
  assert.deepEqual(lefts, [16, 14, 15]);
});

test("warps are numbered by where they lead, and a square of four is one", () => {
  const level = ["warps: on", "1..1......", "......2..2", ".33...33..", ".33...33..", "....>.....", "44.d....?."];
  const source = new FrameSource(following(new Universe({ level: level.join("\n") })));
  const warps = source.current("ready").things.filter(({ kind }) => kind === "warp");
  const shown = showWarps(warps, source.rules).map(({ sign, x, y, span }) => `${sign} ${x},${y} ${span}`);
  assert.deepEqual(shown.sort(), [
    "1 0.5,0.5 1",
    "1 3.5,0.5 1",
    "2 6.5,1.5 1",
    "2 9.5,1.5 1",
    "3 2,3 2",
    "3 7,3 2",
    "4 0.5,5.5 1",
    "4 1.5,5.5 1",
    "4 3.5,5.5 0",
    "? 8.5,5.5 1",
  ]);
});
