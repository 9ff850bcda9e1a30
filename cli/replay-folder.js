// Where one match keeps its replays. No file is ever overwritten.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "./input-error.js";

export class ReplayFolder {
  #names;
  #isChosen = false;

  /** @param {string} path The folder that was asked for. @param {string[]} names Of each game's file. */
  constructor(path, names) {
    /** Where the replays are: that folder, or a new one inside it if another run has one of the names. */
    this.path = path;
    this.#names = names;
    this.#explaining(() => mkdirSync(path, { recursive: true }));
  }

  /** @param {number} nth The game, counted from 0. @param {string} replay @returns {string} Its file. */
  save(nth, replay) {
    const file = () => join(this.path, this.#names[nth]);
    const write = () => writeFileSync(file(), `${replay}\n`, { flag: "wx" });
    this.#explaining(() => (this.#isChosen ? write() : this.#choose(write)));
    return file();
  }

  /** Its first file claims the folder, so that runs at the same moment also keep apart. @param {() => void} writeFirst */
  #choose(writeFirst) {
    this.#isChosen = true;
    const asked = this.path;
    if (!this.#names.some((name) => existsSync(join(asked, name))) && creates(writeFirst)) return;
    let run = 2;
    while (!creates(() => mkdirSync(join(asked, `run-${run}`)))) run++;
    this.path = join(asked, `run-${run}`);
    writeFirst();
  }

  /** @param {() => void} write */
  #explaining(write) {
    try {
      write();
    } catch (error) {
      const cause = messageOf(error);
      throw new InputError(`Cannot save replays in "${this.path}" (${cause}). Name another folder with --out.`);
    }
  }
}

/** False if the file or folder was there already. @param {() => void} create */
function creates(create) {
  try {
    create();
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EEXIST") return false;
    throw error;
  }
}
