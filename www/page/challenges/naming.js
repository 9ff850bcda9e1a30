// What a challenge and its players are called.

import { attempt } from "../../game/site-api.js";
import { dateOf } from "../daily/courses.js";
import { courseOf } from "../daily/run.js";
import { rulesIn } from "../sharing/runs.js";
import { t } from "../text/later/text.js";
import { describeRules, nameBoard } from "../text/rules.js";

/** An older daily goes by its rules. */
const DAYS_NAMED = 32;

/** @param {{ name: string, yours: boolean }} line */
export const nameInRow = ({ name, yours }) => name || t(yours ? "youOnTable" : "nameless");

/** Undefined for a deal that this release cannot read. @param {import("../store/formats.js").Challenge} table */
export const nameDeal = ({ deal, usedAt }) =>
  attempt(() => {
    const rules = rulesIn(deal);
    const asResult = { key: rules.key, rules, at: usedAt, score: 0, splits: [], helps: [] };
    // Its maker's day may be ahead of the player's.
    const daily = courseOf(
      deal,
      Array.from({ length: DAYS_NAMED }, (_, daysAgo) => dateOf(1 - daysAgo, usedAt)),
    );
    const name = daily ? t(`${daily.course}Title`, daily) : nameBoard(asResult);
    return [name, describeRules(rules)].filter(Boolean).join(" · ");
  });
