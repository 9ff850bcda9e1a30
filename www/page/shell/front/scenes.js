// The picture on each tile. A tile of any shape shows at least the middle three cells each way.

/** @type {Record<import("./tiles.js").Way, import("../pictures/tableau.js").Tableau & { colour: string }>} */
export const SCENES = {
  classic: {
    colour: "#0d7a55",
    width: 5,
    height: 5,
    snakes: [
      [
        [2, 1],
        [1, 1],
        [1, 3],
        [4, 3],
        [4, 4],
      ],
    ],
    things: [{ at: [3, 1], kind: "food" }],
  },
  twists: {
    colour: "#7440c4",
    width: 5,
    height: 5,
    snakes: [
      [
        [1, 2],
        [1, 3],
        [2, 3],
        [2, 4],
      ],
    ],
    things: [
      { at: [1, 1], kind: "key" },
      { at: [3, 1], kind: "chest" },
      { at: [3, 3], kind: "toadstool" },
    ],
  },
  versus: {
    colour: "#c8372d",
    width: 5,
    height: 5,
    snakes: [
      [
        [2, 1],
        [0, 1],
        [0, 4],
      ],
      [
        [2, 3],
        [4, 3],
        [4, 0],
      ],
    ],
    things: [{ at: [2, 2], kind: "food" }],
  },
  daily: {
    colour: "#b05800",
    width: 5,
    height: 5,
    snakes: [
      [
        [2, 3],
        [1, 3],
        [1, 0],
      ],
    ],
    things: [{ at: [3, 3], kind: "food" }],
  },
  campaign: {
    colour: "#1766b5",
    width: 5,
    height: 5,
    snakes: [
      [
        [2, 2],
        [2, 3],
        [0, 3],
      ],
    ],
    things: [{ at: [3, 1], kind: "gold" }],
    stones: [
      [0, 1],
      [1, 1],
      [1, 2],
      [1, 0],
      [3, 2],
      [3, 3],
      [4, 2],
      [3, 4],
    ],
  },
};
