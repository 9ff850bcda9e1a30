// The picture on each tile. A tile of any shape shows at least the middle three cells each way.

const SQUARE = { width: 5, height: 5 };

/** @type {Record<import("./tiles.js").Way, import("../pictures/tableau.js").Tableau & { colour: string }>} */
export const SCENES = {
  classic: { ...SQUARE, colour: "#0d7a55", snakes: ["2,1 1,1 1,3 4,3 4,4"], foods: "3,1" },
  twists: {
    ...SQUARE,
    colour: "#7440c4",
    snakes: ["1,2 1,3 2,3 2,4"],
    things: [
      { at: "1,1", kind: "key" },
      { at: "3,1", kind: "chest" },
      { at: "3,3", kind: "toadstool" },
    ],
  },
  versus: { ...SQUARE, colour: "#c8372d", snakes: ["2,1 0,1 0,4", "2,3 4,3 4,0"], foods: "2,2" },
  // A wider view than a duel's, with a snake coming from each side.
  online: {
    width: 7,
    height: 7,
    colour: "#0b7285",
    snakes: ["3,4 3,5 1,5 1,6", "4,3 5,3 5,5 6,5", "2,3 1,3 1,1 0,1", "3,2 3,1 5,1 5,0"],
    foods: "3,3",
  },
  daily: { ...SQUARE, colour: "#b05800", snakes: ["2,3 1,3 1,0"], foods: "3,3" },
  campaign: {
    ...SQUARE,
    colour: "#1766b5",
    snakes: ["2,2 2,3 0,3"],
    things: [{ at: "3,1", kind: "gold" }],
    stones: "0,1 1,1 1,2 1,0 3,2 3,3 4,2 3,4",
  },
  meadow: {
    width: 7,
    height: 7,
    colour: "#b02a6b",
    snakes: ["4,2 4,5 0,5", "2,3 0,3", "1,1 3,1 3,0", "6,3 6,6"],
    foods: "5,2 6,0 2,4",
  },
};
