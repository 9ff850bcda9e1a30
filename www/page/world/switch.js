// The switch that undoes the choice to compare, or makes it.

import { toggle } from "../shell/dialog/fields.js";
import { labelled } from "../shell/dialog/icons.js";
import { tell } from "../shell/toasts.js";
import { store } from "../store/store.js";
import { t } from "../text/later/text.js";
import { chooseComparing, isComparing } from "./comparing.js";

/** @param {() => unknown} [then] */
export const comparingSwitch = (then) =>
  toggle(labelled("chart", t("compare"), t("compareLine")), isComparing(), async (isOn) => {
    const done = chooseComparing(isOn);
    then?.();
    await done;
    if (!isOn && !isComparing()) tell(t(store.read("choices").compare === "off" ? "leftWorld" : "leavingWorld"));
  });
