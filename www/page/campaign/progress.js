// How far the player has come in the campaign.

import { store } from "../store/store.js";

export const progress = () => ({ campaign: store.read("campaign"), stars: store.read("stars") });
