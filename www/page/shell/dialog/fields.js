// Form controls that the panels share.

import { h } from "../../../game/site-api.js";
import { t } from "../../text/later/text.js";
import { button } from "../site.js";
import { complain, warn } from "../toasts.js";

/** How many have been made, so that each has an id of its own. */
let numberFields = 0;

/**
 * @param {string} legend
 * @param {string} name
 * @param {Record<string, string>} options The label of each value.
 * @param {string} chosen A link can ask for one that is not among them.
 * @param {(value: string) => void} choose
 */
export function choice(legend, name, options, chosen, choose) {
  const labels = Object.entries(options).map(([value, label]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen, change: () => choose(value) }),
      h("span", {}, label),
    ),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "chips" }, ...labels));
}

/** @param {string} chosen @param {(speed: string) => void} choose */
export const speedChoice = (chosen, choose) =>
  choice(t("speed"), "speed", { slow: t("slow"), normal: t("normal"), fast: t("fast") }, chosen, choose);

/** @param {Node | string} label @param {boolean} checked @param {(isOn: boolean) => void} change */
export function toggle(label, checked, change) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    class: "switch",
    checked,
    change: ({ target }) => change(target.checked),
  });
  return h("label", { class: "field" }, label, input);
}

/**
 * @param {string} label
 * @param {number | string} value
 * @param {(value: number) => void} change It throws the engine's error for a value that is not allowed.
 */
export function numberField(label, value, change) {
  const commit = () => {
    try {
      if (input.value) change(input.valueAsNumber);
      input.defaultValue = input.value || input.defaultValue;
    } catch (error) {
      const { min, max } = /** @type {import("../../../game/site-api.js").GameError} */ (error);
      if (max === undefined) complain(error);
      else warn(t("outOfRange", { label, min, max, value: input.value }));
    }
    input.value = input.defaultValue;
  };
  /** @param {-1 | 1} by */
  const step = (by) => {
    input.stepUp(by);
    commit();
  };
  const id = `number-${++numberFields}`;
  const input = h("input", { id, type: "number", inputmode: "numeric", value, change: commit });
  const stepper = h(
    "span",
    { class: "stepper" },
    button("−", () => step(-1), { "aria-label": t("less"), "aria-describedby": `${id}-label` }),
    input,
    button("+", () => step(1), { "aria-label": t("more"), "aria-describedby": `${id}-label` }),
  );
  return h("div", { class: "field" }, h("label", { id: `${id}-label`, for: id }, label), stepper);
}

/** A heading, with a remark beside it. @param {string} text @param {string} [remark] */
export const heading = (text, remark) => h("h3", {}, text, remark && h("small", {}, remark));

/** @param {...(Node | false | undefined)} buttons */
export const buttonRow = (...buttons) => h("div", { class: "buttons" }, ...buttons);
