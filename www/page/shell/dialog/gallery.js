// One choice among pictures. Each is a radio, so that a screen reader knows what it is.

import { h } from "../../../game/site-api.js";
import { tell } from "../toasts.js";
import { iconOf } from "./icons.js";

/**
 * @typedef {object} Exhibit
 * @property {string} value
 * @property {string} name
 * @property {HTMLCanvasElement} picture
 * @property {string} [line] What it is.
 * @property {{ price: string, reason: string }} [lock] On its badge, and in a sentence.
 *
 * @typedef {object} Gallery
 * @property {string} legend
 * @property {string} [remark] Beside the legend.
 * @property {string} name Galleries of one name share a choice.
 * @property {Exhibit[]} exhibits
 * @property {string} chosen A link can ask for one that is not among them.
 * @property {(value: string) => void} choose
 * @property {string} [layout] Its classes: see gallery-styles.js.
 */

/** @param {Gallery} gallery */
export function gallery({ legend, remark, name: group, exhibits, chosen, choose, layout }) {
  /** @param {Exhibit} exhibit */
  const card = ({ value, name, picture, line, lock }) => {
    /** @param {Event} event */
    const refuse = (event) => {
      event.preventDefault();
      tell(lock?.reason ?? "");
    };
    const radio = h("input", {
      type: "radio",
      name: group,
      value,
      checked: value === chosen,
      "aria-label": name,
      "aria-description": [line, lock?.reason].filter(Boolean).join(" ") || undefined,
      "aria-disabled": !!lock && "true",
      ...(lock ? { click: refuse } : { change: () => choose(value) }),
    });
    const badge = lock && h("b", { class: "price" }, iconOf("lock"), lock.price);
    const words = [h("strong", {}, name), !!line && h("small", {}, line)];
    return h("label", {}, radio, h("span", { class: "card" }, picture, badge, ...words));
  };
  return h(
    "fieldset",
    { class: `gallery ${layout ?? ""}` },
    h("legend", {}, legend, " ", remark && h("small", {}, remark)),
    h("div", {}, ...exhibits.map(card)),
  );
}

/**
 * A picture that leads somewhere when it is pressed.
 * @param {Omit<Exhibit, "value" | "lock">} exhibit
 * @param {() => unknown} click
 * @param {string | false} [standing] Where the player stands in it.
 * @param {Parameters<typeof h>[1]} [attributes]
 */
export const pictureButton = ({ name, picture, line }, click, standing, attributes) =>
  h(
    "button",
    { type: "button", class: "card", click, ...attributes },
    picture,
    h("strong", {}, name),
    " ",
    h("small", {}, line),
    " ",
    !!standing && h("em", {}, standing),
  );
