// The ways to play, as pictures, and the small buttons that go with them.

import { h, icon } from "../../../game/site-api.js";
import { t } from "../../text/text.js";
import { showPanel } from "../navigation.js";
import { SCENES } from "./scenes.js";
import { STANDINGS } from "./standings.js";

/** @typedef {typeof WAYS[number] | "meadow"} Way */

/** The front door also has the meadow's, where there is room. Versus leads there too. */
export const WAYS = /** @type {const} */ (["classic", "twists", "versus", "online", "daily", "campaign"]);

const TOOL_ICONS = {
  wardrobe: "M9 4 3 7l2 4 2-1v10h10V10l2 1 2-4-6-3q-3 4-6 0z",
  records: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4q0 5 4 5M16 6h4q0 5-4 5M12 14v5M8 20h8",
  editor: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2q-1.5 1-1.5 2M12 16.5v.5",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
};

/** As it stands now. @param {Way} way @param {HTMLCanvasElement} picture */
export function wayTile(way, picture) {
  const standing = STANDINGS[way]();
  // The heading that it shows is its name, and the standing under that is read as its description.
  const tile = h(
    "button",
    { type: "button", class: `way way-${way}`, click: () => showPanel(way), "aria-description": standing },
    picture,
    way === "daily" && h("b", { class: "day", "aria-hidden": "true" }, String(new Date().getDate())),
    h("span", {}, h("strong", {}, t(way)), " ", h("small", { "aria-hidden": "true" }, standing)),
  );
  tile.style.setProperty("--band", SCENES[way].colour);
  return tile;
}

export function toolButtons(tools = /** @type {(keyof typeof TOOL_ICONS)[]} */ (Object.keys(TOOL_ICONS))) {
  return tools.map((name) => {
    const names = { title: t(name), "aria-label": t(name) };
    const attributes = { type: "button", class: `tool tool-${name}`, click: () => showPanel(name), ...names };
    return h(
      "button",
      attributes,
      icon(TOOL_ICONS[name]),
      h("span", {}, t(name === "editor" ? "editorForShort" : name)),
    );
  });
}
