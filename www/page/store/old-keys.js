// Where earlier releases kept their data.

export const PREFIX = "snake-universe:";
/** Each tab had its own copy of its unfinished games, which the shared list might have lost. */
export const TAB_SAVES = `${PREFIX}saves`;

export const VALUE_NAMES = [
  ...["settings", "choices", "campaign", "stars", "daily", "dailyMix", "dailyDuel", "tally"],
  ...["saves", "records", "mazes"].flatMap((list) => [list, `${list}.2`]),
];

export function hasOldKeys() {
  try {
    const isInTab = sessionStorage.getItem(TAB_SAVES) !== null;
    return isInTab || VALUE_NAMES.some((name) => localStorage.getItem(PREFIX + name) !== null);
  } catch {
    // Where storage is blocked, nothing was ever stored in it.
    return false;
  }
}
