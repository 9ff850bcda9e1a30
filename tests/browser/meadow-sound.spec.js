// The meadow's sound, rendered to a file: test-results/ has busiest-minute.wav after a run.

import { writeFileSync } from "node:fs";
import { meadowAt, playedMeadow } from "../support/meadow.js";
import { expect, recordNotes, test } from "./support.js";

const RATE = 22_050;
const MINUTE_STEPS = 480;
/** Long enough for the last note to die away. */
const SECONDS = 62;

/** Of six games, the minute in which the player eats and dashes most. */
function busiestMinute() {
  const minutes = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
    const sounds = [0];
    playedMeadow({ seed }, (game) => {
      sounds.push(sounds.at(-1) + Number(game.meal() !== undefined) + Number(game.snakes()[0].dashing));
    });
    return sounds.slice(MINUTE_STEPS).map((count, step) => ({ seed, step, count: count - sounds[step] }));
  });
  return minutes.reduce((busiest, minute) => (minute.count > busiest.count ? minute : busiest));
}

/** Runs in the page. The game's notes then go to a context that follows the test's clock. */
function recordSound([rate, seconds]) {
  window.AudioContext = class extends OfflineAudioContext {
    #startedAt = performance.now();
    state = "running";
    constructor() {
      super(1, rate * seconds, rate);
      window.recording = this;
    }
    get currentTime() {
      return (performance.now() - this.#startedAt) / 1000;
    }
  };
}

function wave(samples) {
  const pcm = Buffer.from(Int16Array.from(samples, (sample) => sample * 0x7fff).buffer);
  const header = Buffer.from("RIFF    WAVEfmt                     data    ");
  const fields = { 4: 36 + pcm.length, 16: 16, 20: 0x10001, 24: RATE, 28: 2 * RATE, 32: 0x100002, 40: pcm.length };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));
  return Buffer.concat([header, pcm]);
}

/** Near 0 for a few clear notes, and about 0.56 for white noise. It looks at 60 to 4,000 Hz. */
function flatness(samples) {
  const powers = Array.from({ length: 200 }, (_, band) => {
    const turn = (2 * Math.PI * (60 + band * 20)) / RATE;
    let [real, imaginary] = [0, 0];
    for (const [at, sample] of samples.entries()) {
      const faded = sample * Math.sin((Math.PI * at) / samples.length) ** 2;
      real += faded * Math.cos(turn * at);
      imaginary += faded * Math.sin(turn * at);
    }
    return real ** 2 + imaginary ** 2 + 1e-12;
  });
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  return Math.exp(mean(powers.map(Math.log))) / mean(powers);
}

const SMALL = 'contest="meadow" controls="none" style="width: 64px; height: 64px"';

test("the busiest minute, with music, neither clips nor turns to noise", async ({ game, page }, info) => {
  const { seed, step } = busiestMinute();
  await page.addInitScript(recordSound, [RATE, SECONDS]);
  await game.embed(`${SMALL} music pilot="hunter"`);
  await game.run((game, replay) => game.load(replay), meadowAt(step, { seed }).replay());
  await game.press("Enter");
  for (let frame = 0; frame < 600; frame++) await page.clock.fastForward(100);
  const samples = await page.evaluate(async () => [...(await window.recording.startRendering()).getChannelData(0)]);
  writeFileSync(info.outputPath("busiest-minute.wav"), wave(samples));

  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const tenths = Array.from({ length: 600 }, (_, tenth) =>
    samples.slice((tenth * RATE) / 10, ((tenth + 1) * RATE) / 10),
  );
  const flattest = Math.max(...tenths.filter((tenth) => tenth.some((sample) => sample > 0.05)).map(flatness));
  console.log(`The busiest minute: peak ${peak.toFixed(2)}, flatness ${flattest.toFixed(3)}`);
  expect(peak).toBeGreaterThan(0.2);
  expect(peak).toBeLessThan(0.8);
  expect(flattest).toBeLessThan(0.15);
});

test("a dash, a kill and taking the crown each have notes of their own, and the last two their news @checkout", async ({
  game,
  page,
}) => {
  await page.addInitScript(recordNotes);
  await game.embed(`${SMALL} pilot="hunter"`);
  const cues = await page.evaluate(async () => {
    const [{ CUES }, { Sound }] = await Promise.all(
      ["cues", "sound"].map((name) => import(`./www/game/element/${name}.js`)),
    );
    const sound = new Sound();
    sound.unlock();
    const notesOf = (name) => {
      sound.cue(CUES[name]);
      return window.notes.splice(0).join();
    };
    return { dash: notesOf("dash"), kill: notesOf("kill"), crown: notesOf("crown") };
  });
  expect(new Set(Object.values(cues)).size).toBe(3);

  const news = { kill: /^You cut off \w+( \d+)?!$/, crown: "The crown is yours!" };
  const isAboutTo = {
    dash: (before, after) => !before.snakes[0].dashing && after.snakes[0].dashing,
    crown: (before, after) => before.crown !== 0 && after.crown === 0,
    kill: (before, after) =>
      after.snakes.some(({ cause, heading }, seat) => {
        const [head] = before.snakes[seat].body;
        return cause === "rival" && after.snakes[0].body.slice(1, -2).includes(head + [-96, 1, 96, -1][heading]);
      }),
  };
  for (const [name, happens] of Object.entries(isAboutTo)) {
    let before;
    const hasHappened = (played) => {
      const [last, now] = [before, { snakes: played.snakes(), crown: played.crown() }];
      before = now;
      return played.steps() > 1 && happens(last, now);
    };
    const seed = [1, 2, 3, 4, 5, 6, 7, 8].find((seed) => !playedMeadow({ seed }, hasHappened).is_over());
    const steps = playedMeadow({ seed }, hasHappened).steps();
    await game.run((game, replay) => game.load(replay), meadowAt(steps - 1, { seed }).replay());
    await page.evaluate(() => window.notes.splice(0));
    await game.press("Enter");
    await game.steps(1);
    expect(await page.evaluate(() => window.notes.join()), name).toContain(cues[name]);
    if (news[name]) await expect(game.element.locator(".news.good")).toHaveText(news[name]);
  }
});
