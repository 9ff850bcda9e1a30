import type { State } from "../engine/state.js";
import type { BoardName, FoodName, SkinName } from "../paint/wardrobe/wardrobe.js";
import type { EndDetail, SnakeGame } from "./element.js";

/** Programs already assign any text to these, so they cannot be narrowed. */
type Text = string | number | null | undefined;

interface Dress {
  board: BoardName | null | undefined;
  skin: SkinName | null | undefined;
  food: FoodName | null | undefined;
}

/** Each attribute is also a property. */
declare module "./element.js" {
  interface SnakeGame
    extends Record<"mode" | "columns" | "rows" | "edges" | "tail" | "startLength" | "foods" | "goal" | "speed", Text>,
      Record<"seed" | "level" | "replay" | "theme" | "pilot" | "rate" | "controls" | "foodImage" | "storageKey", Text>,
      Record<"players" | "contest" | "twists" | "buttons" | "room" | "playerName" | "server", Text>,
      Dress,
      Record<"muted" | "music" | "autoplay" | "stepwise", boolean> {}
}

declare global {
  interface HTMLElementTagNameMap {
    "snake-game": SnakeGame;
  }
  interface GlobalEventHandlersEventMap {
    "snake-ready": CustomEvent<State>;
    "snake-start": CustomEvent<State>;
    "snake-step": CustomEvent<State>;
    "snake-eat": CustomEvent<State>;
    "snake-pause": CustomEvent<State>;
    "snake-resume": CustomEvent<State>;
    "snake-end": CustomEvent<EndDetail>;
    "snake-menu": CustomEvent<State>;
    "snake-pilot": CustomEvent<State>;
    "snake-room": CustomEvent<State>;
    "snake-error": CustomEvent<{ message: string; code?: string }>;
  }
}
