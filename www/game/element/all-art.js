// Importing this gives the element all of its looks, its camera, the meadow's parts, and a match's scoreboard and details.
// The package's entry does; the site fetches it when it is wanted.

import "../paint/all.js";
import { Framing } from "./framing.js";
import { addMatchDetails } from "./match.js";
import { describeExit, smallPrint } from "./match-details.js";
import { Meadow } from "./meadow.js";
import { addFraming, addMeadow } from "./session.js";
import { CAMERA_CSS } from "./view/camera-styles.js";
import { CLASSIC_CSS } from "./view/classic-styles.js";
import { MATCH_CSS } from "./view/match-styles.js";
import { MEADOW_CSS } from "./view/meadow-styles.js";
import { Scoreboard } from "./view/scoreboard.js";
import { addRules } from "./view/styles.js";
import { addScoreboard } from "./view/view.js";

addRules(MATCH_CSS + CLASSIC_CSS + CAMERA_CSS + MEADOW_CSS);
addFraming(Framing);
addMeadow(Meadow);
addScoreboard(Scoreboard);
addMatchDetails({ smallPrint, describeExit });
