/** Its marks let the body show through, so they follow a host's `--snake-body`. @type {import("../../seats.js").Look} */
export const jade = {
  onLight: "#0e8760",
  onDark: "#2bb68a",
  ink: "#ffffff80",
  mark: "M-28 0Q-8-20 22-25 8 0 22 25-8 20-28 0Z",
};
