// Fetches all that a room needs.

import { fetchRooms } from "../../game/site-api.js";
import { fetchArt } from "../shell/art.js";

export const fetchOnline = () =>
  Promise.all([import("./rooms.js"), fetchRooms(), fetchArt()]).then(([{ hostRooms }]) => hostRooms);
