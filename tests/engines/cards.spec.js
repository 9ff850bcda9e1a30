import { writeFile } from "node:fs/promises";
import { expect, expectInside, poll, SIZES, test } from "./support.js";

const EMBED =
  '<script type="module" src="snake-game.js"></script><snake-game seed="7" style="height:100vh"></snake-game>';

/** Fonts differ a little between engines. In pixels. */
const LEEWAY = { width: 40, height: 24 };

/** Brings up each card in turn, and measures it. With `SCREENSHOTS` set, each is also kept as a picture. */
async function measureCards(visitor, size, pathOf) {
  const cards = {};
  const note = async (name, words) => {
    await poll(() => visitor.text(".card"), `the ${name} card`).toContain(words);
    await visitor.run(() => probe.layOut());
    cards[name] = {
      box: await visitor.measure(".card"),
      board: await visitor.measure("canvas"),
      state: await visitor.state(),
    };
    if (process.env.SCREENSHOTS) await writeFile(pathOf(name), await visitor.browser.screenshot());
  };

  await visitor.open("?seed=7&mode=classic&columns=20&rows=16", size);
  await note("ready", "to start");
  await visitor.press("ArrowDown");
  await visitor.playUntil(3);
  await visitor.press("p");
  await note("paused", "Paused");
  await visitor.press("p", "ArrowLeft", "ArrowUp");
  await visitor.playUntil();
  await poll(() => visitor.run(() => probe.buttonAt("Share"))).not.toBeNull();
  await note("result", "Hit the wall");

  // The site has panels in place of these two.
  await visitor.open(visitor.server.add(EMBED), size);
  await visitor.press("Escape");
  await note("keys", "Keys");
  await visitor.run(() => probe.game().setAttribute("mode", "nonsense"));
  await note("error", "nonsense");
  return cards;
}

function hidesHead({ box, board, state: { head, columns, rows } }) {
  // The board's margin is the same all round, so it drops out of this difference.
  const cell = (board.width - board.height) / (columns - rows);
  const left = board.left + board.width / 2 + (head.x - columns / 2) * cell;
  const top = board.top + board.height / 2 + (head.y - rows / 2) * cell;
  return left < box.right && left + cell > box.left && top < box.bottom && top + cell > box.top;
}

for (const [name, size] of Object.entries(SIZES)) {
  test(`every card is the right size on a ${name}`, async ({ visitor, reference }, info) => {
    const [cards, inChromium] = await Promise.all([
      measureCards(visitor, size, (card) => info.outputPath(`${card}.png`)),
      reference && measureCards(reference, size, (card) => info.outputPath(`${card}-in-chromium.png`)),
    ]);
    for (const [card, { box }] of Object.entries(cards)) {
      expectInside(box, size, `the ${card} card`);
      expect.soft(box.hiddenWidth + box.hiddenHeight, `text out of view in the ${card} card`).toBe(0);
      if (!inChromium) continue;
      for (const side of ["width", "height"]) {
        const difference = Math.abs(box[side] - inChromium[card].box[side]);
        expect.soft(difference, `the ${card} card's ${side}, against Chromium`).toBeLessThan(LEEWAY[side]);
      }
    }
    // The keys are read in place of the game, and the error has no game behind it.
    for (const card of ["ready", "paused", "result"])
      expect.soft(hidesHead(cards[card]), `the ${card} card hides the head`).toBe(false);
  });
}
