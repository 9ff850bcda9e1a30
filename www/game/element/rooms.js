// How an element with a `room` gets into it. All else about rooms is in online/, which a page adds if it wants them.

/** @typedef {import("./session.js").Session} Session */

/** @type {((session: Session) => void) | undefined} */
let enter;
/** Those that asked before rooms were added. @type {Set<Session>} */
const waiting = new Set();

/** @param {NonNullable<typeof enter>} added It throws for attributes that are bad. */
export function addRooms(added) {
  enter = added;
  for (const session of waiting) if (session.config.room) session.noteChange("room");
  waiting.clear();
}

/** @param {Session} session */
export function enterRoom(session) {
  if (enter) return enter(session);
  waiting.add(session);
  session.loop.close();
}
