// Moving mazes between the draft and the player's list. Each move is one write, which happens whole or not at all.

import { tidyLevel } from "../../game/site-api.js";
import { download } from "../sharing/hand-over.js";
import { ask } from "../shell/dialog/dialog.js";
import { tell, warn } from "../shell/toasts.js";
import { randomId } from "../store/leftovers.js";
import { entryFor, findListed, freeName, isSameDrawing, mazeRows, stemOf } from "../store/maze-list.js";
import { nameIn, withName } from "../store/mazes.js";
import { askToPersist, report, store } from "../store/store.js";
import { t } from "../text/later/text.js";
import { draft, isWork } from "./draft.js";
import { blankText } from "./maze.js";

/** @typedef {import("../store/formats.js").Row} Row */

export const fileName = () => `${draft.name.replace(/[^\p{L}\p{N}]+/gu, "-") || "maze"}.txt`;

export const downloadMaze = () => download(fileName(), draft.text);

const listed = () => store.read("mazes");

/** The other maze in the list that has the draft's name. */
const namesake = () => listed().find((text) => draft.name && nameIn(text) === draft.name && text !== draft.text);

/** The listed maze that the draft came from, if only its name has changed. */
const renamedFrom = () =>
  listed().find(
    (text) => text === draft.origin && draft.name && text !== draft.text && isSameDrawing(text, draft.text),
  );

/** What Save would do now. */
export function standing() {
  if (listed().includes(draft.text)) return t("isSaved", { name: draft.name || t("untitled") });
  return namesake() ? t("willReplace", { name: draft.name }) : t("isUnsaved");
}

/** @param {string} text @returns {Row} */
const unlisting = (text) => ({ table: "mazes", id: text });

/** @param {string | false | undefined} text */
const listing = (text) => (text ? mazeRows(store.rows("mazes"), [text]) : []);

/**
 * Replaces the draft. Work that is in no list yet goes into it first. It throws for a text that is no maze.
 * @param {string} source
 * @param {object} [from]
 * @param {string} [from.nameOfFile] For a maze that has no name of its own.
 * @param {boolean} [from.isOnBoard] A maze that is being played is no work of the player's until they change it.
 * @returns {Promise<boolean>} False if storage has no room, and then nothing has changed.
 */
export async function openMaze(source, { nameOfFile, isOnBoard } = {}) {
  let text = tidyLevel(source);
  if (nameOfFile && !nameIn(text)) {
    // The same maze under another file name is still one maze.
    const twin = [draft.text, ...listed()].find((other) => nameIn(other) && isSameDrawing(other, text));
    text = twin ?? tidyLevel(withName(text, nameOfFile.replace(/\s+/g, " ")));
  }
  if (text === draft.text) return true;

  const id = store.read("drafts").find((other) => other.text === text)?.id ?? randomId();
  const version = { text, id, origin: isOnBoard || listed().includes(text) ? text : undefined };
  const kept = isWork(draft) && entryFor(listed(), draft.text);
  if ((await draft.move(listing(kept), version, () => draft.reset(version))) === "full") {
    warn(t("mazeTooLarge"));
    return false;
  }
  if (kept) tell(t("draftKept", { name: nameIn(kept) }));
  return true;
}

/** The listed mazes that the draft is to take the place of; nothing if the player cancels. */
async function askWhatGoes() {
  const [rival, before] = [namesake(), renamedFrom()];
  if (rival) {
    const answer = await ask(t("replaceQuestion", { name: draft.name }), ["replace", "keepBoth"]);
    return answer && (answer === "replace" ? [rival] : []);
  }
  if (!before || listed().includes(draft.text)) return [];
  // Nobody wants a copy that differs only by the number that the list gave it.
  if (stemOf(nameIn(before)) === draft.name) return [before];
  const answer = await ask(t("renameQuestion", { name: nameIn(before) || t("untitled") }), ["rename", "keepBoth"]);
  return answer && (answer === "rename" ? [before] : []);
}

/** @returns {Promise<boolean>} Whether the draft is now in the list. */
export async function saveMaze() {
  // Only a maze that the player was asked about goes, and not what another tab has saved since.
  const going = await askWhatGoes();
  if (!going) return false;

  const others = listed().filter((text) => !going.includes(text));
  const isNameFree = !!draft.name && freeName(others, draft.name) === draft.name;
  const text = isNameFree ? draft.text : (findListed(others, draft.text) ?? String(entryFor(others, draft.text)));
  const changes = [...going.map(unlisting), ...listing(!others.includes(text) && text)];
  const outcome = await draft.move(changes, { text, origin: text, id: draft.id }, () => {
    draft.name = nameIn(text);
    draft.origin = text;
  });
  if (outcome === "saved") {
    tell(t("mazeSaved"));
    askToPersist();
  } else if (await ask(t(outcome === "full" ? "mazeNotSavedFull" : "mazeNotSavedBlocked"), ["download"]))
    downloadMaze();
  return outcome !== "full";
}

/** @param {string} text A listed maze, or another tab's draft. @param {string} name As the list shows it. */
export async function deleteMaze(text, name) {
  if (!(await ask(t("deleteQuestion", { name }), ["delete"]))) return;
  // It only removes, so that it can make room where there is none.
  const outcome = await store.commit([unlisting(text), { table: "drafts", id: text }]);
  report(outcome);
  if (outcome === "full" || draft.text !== text) return;
  // Left on the easel, it would come back as unsaved work. A version that has been drawn on since is such work.
  draft.reset({ text: blankText() });
  await draft.store();
}
