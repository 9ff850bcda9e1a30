// The player's choice to compare with everyone. "leaving" is off, with their runs still to be deleted from the server.

import { send, sendWhatWaits, WORLD, withdraw } from "../online/outbox.js";
import { rememberChoice } from "../settings/settings.js";
import { bestRunOn } from "../sharing/runs.js";
import { store } from "../store/store.js";

export const isComparing = () => store.read("choices").compare === "on";

/** Whether everyone is dealt the same game. @param {import("../store/formats.js").Activity} activity */
export const isOfWorld = ({ kind }) => ["level", "daily", "dailyMix"].includes(kind);

/** Sends the player's best on that run's deal, which may be from before they chose to. @param {string} replay */
export const sendBest = (replay) => send({ to: WORLD, replay: bestRunOn(replay) ?? replay });

/** @param {boolean} isOn */
export function chooseComparing(isOn) {
  rememberChoice("compare", isOn ? "on" : "leaving");
  if (isOn) return Promise.resolve();
  withdraw(WORLD);
  return sendWhatWaits();
}
