// snake-universe/react: declares <snake-game> to JSX. Importing it also defines the element.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Contest } from "../../pkg/snake_universe.js";
import type { SnakeGame } from "./index.js";
import type { BoardName, FoodName, SkinName } from "./paint/wardrobe/wardrobe.js";

export * from "./index.js";

type Count = number | `${number}`;
/** React 18 writes `false` as "false", which turns a flag on. Leave it undefined instead. */
type Flag = true | "";

export interface SnakeGameAttributes {
  mode?: "classic" | "terminal" | "torus" | "console" | "feast";
  columns?: Count;
  rows?: Count;
  edges?: "wall" | "wrap";
  tail?: "free" | "solid";
  "start-length"?: Count;
  foods?: Count;
  goal?: Count;
  speed?: "slow" | "normal" | "fast" | Count;
  seed?: Count;
  level?: string;
  replay?: string;
  players?: string;
  contest?: Contest | "race";
  room?: string;
  "player-name"?: string;
  server?: string;
  twists?: string;
  theme?: "jade" | "contrast" | "terminal" | "lattice" | "console";
  board?: BoardName;
  skin?: SkinName;
  food?: FoodName;
  lang?: string;
  pilot?: "greedy" | "champion" | "novice" | "rival" | "master" | "grazer" | "hunter" | "coward" | "giant";
  rate?: Count;
  controls?: "auto" | "full" | "bar" | "none";
  buttons?: string;
  muted?: Flag;
  music?: Flag;
  autoplay?: Flag;
  stepwise?: Flag;
  autofocus?: Flag;
  "food-image"?: string;
  "storage-key"?: string;
  /** React 18 does not turn `className` into this on a custom element. */
  class?: string;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "snake-game": DetailedHTMLProps<HTMLAttributes<SnakeGame>, SnakeGame> & SnakeGameAttributes;
    }
  }
}
