// snake-universe/online: importing this lets a <snake-game> play in the room that its `room` attribute names.

import { EN } from "./online/text/en.js";
import { enter } from "./online/visit.js";
import { addRooms, furtherPhrases } from "./online-api.js";

for (const [key, text] of Object.entries(EN)) furtherPhrases.set(key, text);
addRooms(enter);
