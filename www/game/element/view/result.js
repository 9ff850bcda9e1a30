// The words on the card that ends a game: the score, how it compares, and in small print what ended it.

import { say } from "../../text/strings.js";
import { h } from "./dom.js";

const STARS = [1, 2, 3];

/** @param {import("../outcome.js").Outcome} outcome @param {import("../../text/strings.js").Language} language */
export function resultWords({ headline, title, isTriumph, stars, detail, reason, note }, language) {
  /** @param {string} kind @param {string | undefined} text */
  const line = (kind, text) => !!text && h("p", { class: kind }, text);
  const verdict = h(
    "div",
    { class: "verdict" },
    line("title", title),
    stars !== undefined && starRow(stars, language),
    line("detail", detail),
    line("reason", reason),
    line("note", note),
  );
  return h("div", { class: isTriumph ? "heading triumph" : "heading" }, line("headline", headline), verdict);
}

/** @param {number} stars @param {import("../../text/strings.js").Language} language */
function starRow(stars, language) {
  const shapes = STARS.map((star) => h("i", { class: star <= stars && "earned" }));
  return h("div", { class: "stars", role: "img", "aria-label": say(language, "starsOfThree", { stars }) }, ...shapes);
}
