// What the site adds round a game that is under way or over. The first screen shows none of it.

import { addReplayControls, addRules } from "../../../game/site-api-later.js";
import { watchStars } from "../../campaign/news.js";
import { STARS_CSS } from "../../campaign/result-styles.js";
import { creditDailies } from "../../challenges/daily-credit.js";
import { raceRivals } from "../../challenges/ghosts.js";
import { enterRuns } from "../../online/enter-runs.js";
import { runErrands } from "../../online/errands.js";
import { showGauges } from "../../play/gauges.js";
import { showResults } from "../../play/result.js";
import { showStrip } from "../../play/strip.js";
import { CONTROLS_CSS } from "../control-styles.js";
import { showScenery } from "../scenery/scenery.js";
import { hook } from "../site.js";
import { vibrateInPlay } from "../vibration.js";
import { keepAwake } from "../wake-lock.js";
import { IN_PLAY_CSS } from "./styles.js";

/** The game may be at any stage by now, even over. */
export function showInPlayParts() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(CONTROLS_CSS + IN_PLAY_CSS);
  document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
  addRules(STARS_CSS);
  addReplayControls();
  enterRuns();
  runErrands();
  raceRivals();
  creditDailies();
  showResults();
  showStrip();
  showGauges();
  watchStars();
  vibrateInPlay();
  showScenery();
  keepAwake();
  hook.restyle();
}
