// Importing this adds the rest of the garden's boards, skins and foods.

import { autumn } from "./boards/autumn.js";
import { summer } from "./boards/summer.js";
import { winter } from "./boards/winter.js";
import { cherries } from "./foods/cherries.js";
import { dumpling } from "./foods/dumpling.js";
import { lychee } from "./foods/lychee.js";
import { melon } from "./foods/melon.js";
import { mooncake } from "./foods/mooncake.js";
import { tangerine } from "./foods/tangerine.js";
import { SKINS } from "./skins/skins.js";
import { addArt } from "./wardrobe.js";

addArt({
  board: { summer, autumn, winter },
  skin: SKINS,
  food: { lychee, tangerine, cherries, melon, dumpling, mooncake },
});
