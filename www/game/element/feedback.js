// Sound and speech, which follow what happens in a game.

import { isDeath, seatOf, seatsIn } from "../engine/seats.js";
import { engine, inner } from "../engine/wasm.js";
import { say } from "../text/strings.js";
import { CUES, cuesOf, RING_NOTICE } from "./cues.js";
import { dizzyNews, matchNews, newsOf } from "./narrator.js";

/** Above this, meals would sound as a buzz. */
const MOST_AUDIBLE_RATE = 8;

/**
 * @param {import("./session.js").Session} session
 * @param {import("../play/loop.js").Happening} [happening] None for a new game.
 */
export function giveFeedback(session, happening) {
  const { loop, sound, view } = session;
  const { universe, automatic, stepwise, countdown } = loop;
  if (!universe) return;

  if (happening === "step" && !(automatic && loop.rate > MOST_AUDIBLE_RATE)) soundStep(session, universe);
  if (happening === "count" || (countdown.count && happening !== "step")) sound.count(countdown.count);
  if (happening === "end" && loop.isVictory) sound.win();
  if (happening === "end" && !loop.isVictory) sound.die();

  // A game that plays itself would chatter without end.
  if (automatic || happening === "count") return;
  const changesSeats = happening === "step" && loop.isMatch && !universe.is_over() && loop.events.some(isComingOrGoing);
  const warnsOfRing = happening === "step" && loop.isMatch && inner.closing_of(universe)?.steps_left === RING_NOTICE;
  if (happening === "step" && !stepwise && !changesSeats && !warnsOfRing) return;
  const model = session.model();
  const news =
    matchNews(model, universe, changesSeats ? loop : undefined) ||
    (happening === "eat" && !stepwise && dizzyNews(model, universe, loop)) ||
    newsOf(model, happening, stepwise ? universe : undefined);
  const warning = warnsOfRing ? say(model.language, "closesIn", { steps: RING_NOTICE }) : "";
  if (warning || news) view.announce(`${warning} ${news}`.trim());
}

/** @param {import("../engine/seats.js").StepEvent} event */
const isComingOrGoing = (event) => isDeath(event) || event.kind === inner.EventKind.Returned;

/**
 * Rivals eat in silence, so that a person hears their own meals.
 * @param {import("./session.js").Session} session
 * @param {import("../engine/wasm.js").Universe} universe
 */
function soundStep({ loop, sound }, universe) {
  const heard = loop.people.length ? loop.people : seatsIn(universe);
  for (const name of loop.rules ? cuesOf(universe, loop.events, loop.rules, heard) : []) sound.cue(CUES[name]);
  for (const event of loop.events) {
    if (event.kind === inner.EventKind.Ate && heard.includes(event.seat)) {
      if (event.other === engine.Cell.Food)
        sound.eat(loop.isMatch ? seatOf(universe, event.seat).score : universe.eaten());
      else if (event.other <= engine.Cell.Colour) sound.special();
    } else if (isDeath(event) && !universe.is_over()) {
      if (loop.people.includes(event.seat)) sound.die();
      else sound.knock();
    }
  }
}
