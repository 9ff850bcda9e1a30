// A whole game with no browser: npm run build, then node www/examples/headless.js

import { load } from "snake-universe/engine";

const { Universe, Status } = await load();
const universe = new Universe({ width: 10, height: 10, seed: 1 });
universe.set_pilot("champion");
while (universe.status() === Status.Running) universe.tick();
console.log(universe.text());
console.log(`${Status[universe.status()]} after ${universe.steps()} steps`);
universe.free();
