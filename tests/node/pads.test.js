// Gamepads as browsers list them, to presses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PadPresses } from "../../www/game/input/pad-presses.js";
import { PadSeats } from "../../www/game/input/pad-seats.js";

const FRAME_MS = 16;
const padOf =
  (mapping, count) =>
  (axes, ...held) => ({
    id: mapping,
    mapping,
    axes,
    buttons: Array.from({ length: count }, (_, place) => ({ pressed: held.includes(place) })),
  });
const standard = padOf("standard", 17);
const unknown = padOf("", 14);
const holding = (...buttons) => standard([0, 0], ...buttons);

/** Each frame is the browser's list. Gives each press with the place of its pad. */
function heard(frames) {
  const presses = new PadPresses();
  return frames.flatMap((slots, frame) =>
    presses.read(slots, frame * FRAME_MS).map(({ action, pad }) => `${action} ${pad.index}`),
  );
}
const actionsOf = (readings) => heard(readings.map((pad) => [pad])).map((press) => press.split(" ")[0]);
const lasting = (slots) => Array(6).fill(slots);

test("a stick that wobbles on a diagonal, or at the dead zone's edge, turns once", () => {
  const wobbles = Array.from({ length: 9 }, (_, frame) => (frame % 2 ? 0.02 : -0.02));
  for (const pad of [standard, unknown]) {
    assert.deepEqual(actionsOf([pad([0, 0]), ...wobbles.map((by) => pad([0.7 + by, -0.7]))]), ["up"]);
    assert.deepEqual(actionsOf([pad([0, 0]), ...wobbles.map((by) => pad([0.55 + by, 0]))]), ["right"]);
  }
});

test("a stick that is rolled round turns at each quarter, and again after it was let go", () => {
  const round = Array.from({ length: 33 }, (_, step) => [Math.cos(step / 6), Math.sin(step / 6)]);
  const readings = [...round, [0, 0], [0, -1]].map((axes) => standard(axes));
  assert.deepEqual(actionsOf(readings), ["right", "down", "left", "up", "up"]);
});

test("a hat on one axis steers, and neither its rest nor a 0 for no data does", () => {
  for (const rest of [9 / 7, 23 / 7]) {
    const values = [0, rest, -1, -5 / 7, -3 / 7, rest, 0.14286, 0.71429, rest];
    const readings = values.map((hat) => unknown([0.004, 0.004, 0, 0, 0, 0, 0, 0, 0, hat]));
    assert.deepEqual(actionsOf(readings), ["up", "right", "down", "left"]);
  }
});

test("a D-pad on two axes steers, first or last among them, beside triggers that rest at -1", () => {
  const rolled = [
    [0, 0],
    [1, 0],
    [1, -1],
    [0, -1],
    [0, 0],
    [-1, 0],
  ];
  for (const others of [[], [0, 0, 0, 0], [0, 0, -1, 0, 0, -1]]) {
    assert.deepEqual(actionsOf(rolled.map((dPad) => unknown([...others, ...dPad]))), ["right", "up", "left"]);
  }
});

test("triggers and pedals never steer, whether they start at -1 or at 0 until touched", () => {
  const pulled = [-0.9, 0.1, 1, -0.2, -1];
  for (const start of [-1, 0]) {
    for (const others of [4, 6]) {
      const readings = [start, ...pulled].map((value) => unknown([...Array(others).fill(0), value, start]));
      assert.deepEqual(actionsOf(readings), []);
    }
  }
  assert.deepEqual(actionsOf([unknown([0, 1]), unknown([0, 1]), unknown([-0.8, 1])]), ["left"]);
});

test("an unknown pad's further buttons are not taken for the standard's", () => {
  assert.deepEqual(actionsOf([unknown([0, 0], 12, 13), unknown([0, 0], 9)]), ["pause"]);
  const xbox = (button) => padOf("", 11)([0, 0, -1, 0, 0, -1, 0, 0], button);
  assert.deepEqual(actionsOf([9, 8, 7, 6].map(xbox)), ["pause", "menu"]);
});

test("two listings that press together are one pad, whichever is ahead", () => {
  const [none, a, up] = [holding(), holding(0), holding(12)];
  const frames = [[a, a], ...lasting([none, none]), [none, up], [up, up], ...lasting([none, none]), [a, none], [a, a]];
  assert.deepEqual(heard([...frames, ...lasting([none, none])]), ["confirm 0", "up 0", "confirm 0"]);
});

test("of a pad's raw listing and its standard one, the standard one is heard", () => {
  const rest = lasting([unknown([0, 0]), holding()]);
  const cross = [unknown([0, 0], 1), holding(0)];
  assert.deepEqual(heard([...rest, cross, ...rest, cross, ...rest]), ["confirm 1", "confirm 1"]);
  const rawFirst = [unknown([0, 0], 1), holding()];
  assert.deepEqual(heard([rawFirst, cross, ...rest, rawFirst, cross, ...rest]), ["menu 0", "confirm 0"]);
});

test("two players are both heard when they press at once, also if they began with the same button", () => {
  const rest = lasting([holding(), holding()]);
  const both = [holding(12), holding(12)];
  assert.deepEqual(heard([[holding(12), holding(13)], ...rest, both]), ["up 0", "down 1", "up 0", "up 1"]);
  const frames = [[holding(0), holding(0)], ...rest, [holding(), holding(14)], ...rest, both];
  assert.deepEqual(heard(frames), ["confirm 0", "left 1", "up 0", "up 1"]);
});

test("an unplugged pad's seat is kept for it while there is another, and pads of one make go by their place", () => {
  const seats = new PadSeats();
  const seatOf = (index, id) => seats.hear("up", { index, id }, 3).person;
  assert.deepEqual([seatOf(0, "Same"), seatOf(1, "Same")], [0, 1]);
  assert.deepEqual(
    [0, 1, 2].map((index) => seats.unplug(index, 3)),
    [true, true, false],
  );
  assert.deepEqual([seatOf(2, "New"), seatOf(1, "Same"), seatOf(3, "Spare")], [2, 1, 0]);
});
