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
  online: { ...SQUARE, colour: "#0b7285", snakes: ["2,2 2,4", "3,1 4,1 4,4", "1,1 0,1 0,4"], foods: "2,1" },
  daily: { ...SQUARE, colour: "#b05800", snakes: ["2,3 1,3 1,0"], foods: "3,3" },
  campaign: {
    ...SQUARE,
    colour: "#1766b5",
    snakes: ["2,2 2,3 0,3"],
    things: [{ at: "3,1", kind: "gold" }],
    stones: "0,1 1,1 1,2 1,0 3,2 3,3 4,2 3,4",
  },
};
