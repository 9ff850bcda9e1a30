// The types of a room's client, which is `RoomClient` in the wasm. `src/net/` says what each part means.

/**
 * @typedef {{ name: string, skin: string }} Look
 * @typedef {"novice" | "rival" | "master" | "grazer" | "hunter" | "coward" | "giant"} Computer
 * @typedef {"duel" | "arena" | "race" | "meadow"} Format
 * @typedef {"predicted" | "confirmed" | "both" | "jump"} Advance
 *
 * @typedef {Omit<import("../../engine/wasm.js").UniverseOptions, "speed" | "snakes" | "contest"> & SetupsOwn} Setup
 * @typedef {{ format: Format, computers: Computer[], speed?: "slow" | "normal" | "fast" | { fixed: number } }} SetupsOwn
 *
 * @typedef {object} Member
 * @property {number} id
 * @property {Look} look
 * @property {number} alias
 * @property {number} [seat]
 * @property {boolean} isReady
 * @property {boolean} isAway
 * @property {boolean} onlyWatches
 * @property {number} wins
 *
 * @typedef {object} Seat
 * @property {number} [member]
 * @property {Computer} [computer]
 * @property {Look} look
 * @property {number} alias
 * @property {boolean} [isMinded]
 * @property {number} [mindings]
 * @property {boolean} [hasLeft]
 *
 * @typedef {object} Roster
 * @property {"lobby" | "playing" | "result"} phase
 * @property {Member[]} members
 * @property {number} [host]
 * @property {boolean} [isPublic]
 * @property {boolean} [isLocked]
 * @property {number} mostSeats
 * @property {number} [slowedTo]
 * @property {number} firstRound
 * @property {number[]} places
 *
 * @typedef {object} Room
 * @property {string} [code]
 * @property {string} [site]
 * @property {number} [member] The player's own id.
 * @property {Setup} setup
 * @property {Roster} roster
 * @property {Computer[]} computers Those that would play beside the members who have a seat.
 * @property {number} [round]
 * @property {Seat[]} seats The round's.
 * @property {number} [seat] The player's own among them.
 * @property {number} [raceMs] The playing time of a round that is a race.
 *
 * @typedef {{ new: Setup } | "quick" | { code: string }} Wish
 * @typedef {{ ready: boolean } | { watch: boolean } | { hidden: boolean } | { look: Look } | { cheer: number } | "leave" |
 *   { choose: Setup } | "begin" | { lock: boolean } | { remove: number }} Request
 * @typedef {"oldClient" | "oldServer" | "noSuchRoom" | "locked" | "roomFull" | "removed" | "replaced" | "malformed" | "tooLarge" |
 *   "tooFrequent" | "notYourSeat" | "tooManyTries" | "serverFull" | "roomFailed" | "foreignOrigin"} Refusal
 * @typedef {"notHost" | "unplayable" | "boardTooLarge" | "tooManyFoods" | "tooFast" | "tooManyComputers" |
 *   "computersBusy" | "notInMeadow"} Objection
 *
 * @typedef {object} RoomClient
 * @property {(now: number) => void} connect
 * @property {() => void} disconnect
 * @property {(now: number) => boolean} poll
 * @property {(bytes: Uint8Array, now: number) => boolean} receive
 * @property {() => Uint8Array<ArrayBuffer>[]} take_outgoing
 * @property {(request: Request) => void} request
 * @property {(direction: number, now: number) => boolean} turn
 * @property {(isHeld: boolean, now: number) => boolean} dash
 * @property {(now: number) => void} drop_turns
 * @property {(now: number) => Advance | undefined} advance
 * @property {(now: number) => Advance | undefined} catch_up
 * @property {(now: number) => number} count
 * @property {(now: number) => boolean} is_held
 * @property {(now: number) => "connecting" | "live" | "lost"} line
 * @property {(now: number) => number | undefined} starts_in_ms
 * @property {() => Uint32Array} changes
 * @property {() => [member: number, cheer: number][]} take_cheers
 * @property {() => Objection | undefined} take_objection
 * @property {() => [cell: number, seat: number][]} doubtful_cells
 * @property {() => Room} room
 * @property {() => import("../../engine/wasm.js").Universe[]} confirmed
 * @property {() => import("../../engine/wasm.js").Universe | undefined} predicted
 * @property {(names: string[]) => string | undefined} replay_with_names
 * @property {() => number | undefined} next_heading
 * @property {(now: number) => Float64Array} progress
 * @property {() => boolean} is_race_over
 * @property {() => void} free
 *
 * @typedef {{ new(secret: number[], look: Look, wish: Wish): RoomClient, refusal_of(closeCode: number): Refusal | undefined }} RoomClientClass
 */

export {};
