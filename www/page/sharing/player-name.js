import { store } from "../store/store.js";
import { tidyName } from "./links.js";

/** Empty if they have given none. */
export const playersName = () => tidyName(store.read("choices").name ?? "");
