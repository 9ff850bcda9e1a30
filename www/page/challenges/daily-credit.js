// A challenge on one of today's courses counts for that course too.

import { dateOf } from "../daily/courses.js";
import { courseInChallenge } from "../daily/run.js";
import { playing } from "../play/director.js";
import { KINDS } from "../play/kinds.js";
import { countsForProgress, summaryOf } from "../play/summary.js";
import { game, hook } from "../shell/site.js";
import { report, store } from "../store/store.js";

function credit() {
  const course = courseInChallenge(playing.activity);
  const summary = course && hook.position && summaryOf(hook.position);
  if (summary && countsForProgress(summary))
    store.keep(...(KINDS[course].progressFrom?.(dateOf(), summary) ?? [])).then(report);
}

export const creditDailies = () => game.addEventListener("snake-end", credit);
