// A race's live table, in the place of a match's scoreboard: the clock, the leader, the player and their nearest rivals.

import { gridOf, h, minutesAndSeconds, say } from "../../online-api.js";
import { fill } from "./parts.js";

const MOST_ROWS = 4;

export class RaceTable {
  clock = h("p", { class: "race-clock" });
  rows = h("ol", { class: "seats race-table", part: "players" });

  /** @param {import("./parts.js").Context} context @param {HTMLElement} frame Its layout makes room for the rows. */
  render({ visit, model, chip }, frame) {
    const { race, names, room } = visit;
    this.clock.hidden = !race;
    this.rows.hidden = !race;
    frame.classList.toggle("race", !!race);
    if (!race) return;
    const order = race.order();
    const scoreOf = (/** @type {number} */ seat) => race.boardOf(seat).position.score;
    const wanted = [
      ...new Set([room.seat ?? race.followed, race.followed, order[0], ...race.nearest(2), ...race.nearest(3)]),
    ].slice(0, MOST_ROWS);
    const rows = order
      .filter((seat) => wanted.includes(seat))
      .map((seat) => {
        const place = 1 + order.filter((other) => scoreOf(other) > scoreOf(seat)).length;
        const name = seat === room.seat ? say(model.language, "you") : names[seat];
        const classes = [seat === room.seat && "own", race.boardOf(seat).position.isOver && "away"];
        return h(
          "li",
          { class: classes.filter(Boolean).join(" ") },
          h("small", {}, `#${place}`),
          chip(seat),
          h("span", {}, name),
          " ",
          h("b", {}, String(scoreOf(seat))),
        );
      });
    fill(this.rows, rows);
    const leftMs = Math.max(0, (room.raceMs ?? 0) - race.boardOf(race.followed).position.playedMs);
    fill(this.clock, [h("span", {}, say(model.language, "time")), " ", h("b", {}, minutesAndSeconds(leftMs))]);

    for (const [name, count] of Object.entries(gridOf(rows.length))) frame.style.setProperty(name, String(count));
  }
}
