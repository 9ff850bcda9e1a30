// The skins beside jade. Each has its own pattern, and every mark is blunt at one end, so that it shows the way.

import { disc } from "../../shapes.js";

/** @param {string} colour For a skin that looks the same on light boards and dark ones. */
const always = (colour) => ({ onLight: colour, onDark: colour });

/** @type {Record<string, import("../../seats.js").Look>} */
export const SKINS = {
  koi: {
    ...always("#fff4e4"),
    head: "#ee5526",
    ink: "#ee5526",
    mark: "M-40-22Q-30-36-14-36H22Q24-14 4-8T-40-22ZM-14 16Q0 2 18 8T38 36H4Q-8 32-14 16Z",
    inlay: { colour: "#2c2630", mark: `${disc(-28, 12, 6)}${disc(26, -4, 4)}` },
  },
  tiger: {
    ...always("#f59220"),
    ink: "#33190d",
    mark: "M-24 2Q-12-22-2-34H20Q-2-20-24 2ZM-4-4Q8 18 16 34H36Q14 20-4-4Z",
  },
  bamboo: {
    onLight: "#4d7a14",
    onDark: "#6a9a22",
    ink: "#e9f5a8",
    mark: "M-30-34Q-40 0-30 34H-21Q-30 0-21-34ZM-20 0Q0-24 30-19 10 0-20 0 6 0 22 20-6 22-20 0Z",
  },
  river: {
    onLight: "#1c76d2",
    onDark: "#3f9cf5",
    ink: "#e2f4ff",
    mark: "M2-31Q-50 0 2 31-30 0 2-31ZM26-21Q-12 0 26 21 4 0 26-21Z",
  },
  blossom: {
    ...always("#f58db4"),
    ink: "#fff5f8",
    mark: "M-30 0C-14-26 14-30 26-12L14 0 26 12C14 30-14 26-30 0Z",
    inlay: { colour: "#c42862", mark: "M-22 0 0-6V6Z" },
  },
  bee: {
    ...always("#ffd12b"),
    ink: "#2b2118",
    mark: "M-8-35Q-38 0-8 35H26Q-2 0 26-35Z",
  },
  porcelain: {
    ...always("#f6faff"),
    ink: "#1d4bb5",
    stripes: [0.8, 0.66],
    mark: `M-34 0Q-16-13 6 0-16 13-34 0ZM12-2Q-8-6-10-20 10-18 12-2ZM12 2Q-8 6-10 20 10 18 12 2Z${disc(23, 0, 5)}`,
  },
  coral: {
    onLight: "#dc3430",
    onDark: "#f2504a",
    ink: "#ffe9a8",
    mark: "M-14-35-34 0-14 35H32L12 0 32-35Z",
    inlay: { colour: "#241a20", mark: "M-4-35-24 0-4 35H22L2 0 22-35Z" },
  },
  ink: {
    ...always("#2b2d38"),
    ink: "#f3efe4",
    mark: "M-28 0A17 17 0 0 1-8-17C10-14 16 4 36 8 18 18-4 19-14 16A17 17 0 0 1-28 0Z",
  },
  comet: {
    onLight: "#3a2f96",
    onDark: "#6d5ef0",
    ink: "#9fd8ff",
    mark: "M-8-11 38-15 8-3 42 1 8 5 34 16-8 11Z",
    inlay: { colour: "#ffe066", mark: "M-38 0-19-7-13-25-6-7 10 0-6 7-13 25-19 7Z" },
  },
  dragon: {
    ...always("#f2b62c"),
    ink: "#b81d24",
    stripes: [0.16],
    mark: "M-34 0-6-11 24-31 13-9 30 0 13 9 24 31-6 11Z",
    inlay: { colour: "#fff0b0", mark: "M-16 0 4-6 14 0 4 6Z" },
  },
};
