// A module's functions, as plain records.

import binaryen from "binaryen";

/** @param {binaryen.Module} module */
export function functionsOf(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) => {
    const reference = module.getFunctionByIndex(index);
    const info = binaryen.getFunctionInfo(reference);
    return {
      ...info,
      /** Its name as Rust spells it. */
      title: info.name.replace(/\\([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
      /** @param {binaryen.ExpressionRef} body */
      setBody: (body) => /** @type {any} */ (binaryen).Function.setBody(reference, body),
    };
  });
}
