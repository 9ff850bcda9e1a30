// dist/snake-game.js: the element, and for snake-online.js the parts that it shares.

import { SnakeGame } from "./index.js";
import * as onlineApi from "./online-shared.js";

// On the class, so that it is found whatever address this script was loaded from. scripts/lib/bundle.js reads it.
Object.assign(SnakeGame, { [Symbol.for("snake-universe online-api")]: onlineApi });

export { SnakeGame };
