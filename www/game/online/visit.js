// An element's stay in a room: it puts the room's rounds on the board, and tells the room what the player does.

import { isHeading, isMeadow, runCommand, snapshot } from "../online-api.js";
import { doubts } from "./doubts.js";
import { RaceBoards } from "./engine/race-boards.js";
import { Membership } from "./membership.js";
import { nameOf, namesOf, seatsOf, skinsOf } from "./people.js";
import { PreviewSource } from "./preview-source.js";
import { resultOf, winnerOf } from "./result.js";
import { RoomSource } from "./room-source.js";
import { formerRoom } from "./secrets.js";
import { changeOfRules, serverOf, setupOf, tidyCode } from "./setup.js";
import { problemText, t } from "./text/text.js";
import { RoomView } from "./view/room-view.js";

/**
 * @typedef {import("../element/session.js").Session} Session
 * @typedef {import("../engine/state.js").State} State
 *
 * @typedef {object} SiteRooms What our own site adds to a room.
 * @property {(code: string) => void} entered
 * @property {(servers: string | undefined) => string} siteUrl Where links lead, given where the server would have them.
 * @property {() => { name: string, level: string }[]} mazes For the host to choose from.
 * @property {() => void} leave
 * @property {(code?: string) => void} findAnother Offers the ways into a room, with that code to correct.
 * @property {() => void} update Moves the page on to the latest release, if it has not just tried to.
 */

/** @typedef {import("./engine/client.js").Wish} Wish */

/** For `snake-error`: "noSuchRoom" is "online_no_such_room". @param {string} problem */
const codeOf = (problem) => `online_${problem.replace(/[A-Z]/g, "_$&").toLowerCase()}`;

/** Puts an element into the room that its attributes name, unless it is there. It throws for bad ones. @param {Session} session */
export function enter(session) {
  const { games, config } = session;
  if (games.visit?.goesOnWith(config)) return;
  games.visit?.leave();
  session.loop.close();
  new Visit(session).begin();
}

export class Visit {
  /** The round on the board. @type {RoomSource | undefined} */
  source;
  /** Why the last request was turned down, until the next. @type {import("./engine/client.js").Objection | undefined} */
  objection;
  /** The rounds that this page has seen end, by their numbers in the room. @type {{ round: number, replay: string }[]} */
  #replays = [];
  /** What the element was last shown or the room last told, so that only changes are passed on. @type {Record<string, unknown>} */
  #last = {};
  #stay = new AbortController();
  /** The last round that this page has seen under way. @type {number | undefined} */
  #seenRound;
  #config;
  #way;
  /** For when the room from before a reload turns out to have closed or filled. @type {Wish | undefined} */
  #wishIfGone;

  /** @param {Session} session */
  constructor(session) {
    const { config } = session;
    const { room = "" } = config;
    const server = serverOf(config.server);
    /** @type {Wish} */
    const wish = room === "new" ? { new: setupOf(config) } : room === "quick" ? room : { code: tidyCode(room) };
    this.session = session;
    this.#config = config;
    this.#way = { server, origin: [location.pathname, location.search, server, room, config.ruleText].join(" ") };
    // The site's address names its room. A host's page still says "new" after a reload, and means the same one.
    const former = !session.site.rooms && (room === "new" || room === "quick") && formerRoom(this.#way.origin);
    if (former) this.#wishIfGone = wish;
    this.membership = this.#join(former ? { code: former } : wish);
    this.view = new RoomView(this, this.#stay.signal);
  }

  /** @param {Wish} wish */
  #join(wish) {
    return new Membership(this.#way, wish, this.#look, (hasChanged) => this.#pulse(hasChanged));
  }

  /** @param {Wish} wish */
  #joinAnew(wish) {
    this.#wishIfGone = undefined;
    this.membership.leave();
    this.membership = this.#join(wish);
    this.#showBoard();
  }

  begin() {
    const { games, painter, host } = this.session;
    const { signal } = this.#stay;
    games.visit = this;
    painter.topLayers = [doubts];
    painter.dressSeats = (theme) => this.#dress(theme);
    this.#isNew("look", this.#look);
    this.#isNew("hidden", false);
    document.addEventListener("visibilitychange", () => this.#tellRoom(), { signal });
    host.addEventListener("snake-end", () => this.#keepReplay(), { signal });
    // Quick play seats a player without asking whether they are ready.
    if (this.#config.room === "quick") this.session.sound.unlock();
    this.#showBoard();
  }

  leave() {
    const { games, painter, loop } = this.session;
    this.#stay.abort();
    this.source = undefined;
    loop.close();
    this.membership.leave();
    games.visit = undefined;
    painter.topLayers = [];
    painter.dressSeats = undefined;
  }

  /** Whether those attributes still name this room. A host's new rule attributes become its rules. @param {Session["config"]} config */
  goesOnWith(config) {
    const before = this.#config;
    const isSameRoom = config.room === before.room || tidyCode(config.room ?? "") === this.room.code;
    if (!isSameRoom || config.server !== before.server) return false;
    const hasNewRules = config.room === before.room && config.ruleText !== before.ruleText;
    if (hasNewRules && (this.isHost || config.room === "new")) this.choose(() => changeOfRules(before, config));
    this.#config = config;
    this.session.faults.rules = undefined;
    return true;
  }

  get room() {
    return this.membership.room;
  }

  get me() {
    return this.room.roster.members.find(({ id }) => id === this.room.member);
  }

  get isHost() {
    return !!this.me && this.room.roster.host === this.me.id;
  }

  /** A game's last steps are drawn a moment after the server has played them. @returns {import("./engine/client.js").Roster["phase"]} */
  get phase() {
    if (!this.source) return "lobby";
    const isLast = this.room.roster.phase === "result" || !this.source.finalPosition.hasNextRound;
    return this.source.hasEnded && isLast ? "result" : "playing";
  }

  /** Whether they have played or watched any of the round on the board. */
  get wasAtRound() {
    return this.seat !== undefined || this.#seenRound === this.room.round;
  }

  /** Whether the round on the board is a meadow, whose seats change hands while it is played. */
  get isInMeadow() {
    return isMeadow(this.source?.rules);
  }

  /** Whether they could take a computer's place in the game that is on. */
  get canJoinIn() {
    return this.isInMeadow && this.seat === undefined && !this.me?.isReady;
  }

  /** Whether they are about to: that takes a step. */
  get isJoiningIn() {
    const { room, me } = this;
    const hasSeatToTake = room.roster.phase === "playing" && room.seats.some(({ computer }) => computer);
    const isWaiting = this.seat === undefined && !!me?.isReady && !me.isAway;
    return (this.isInMeadow || !!room.roster.isPublic) && hasSeatToTake && isWaiting;
  }

  /** The player's own, among `seatsOf` the room. */
  get seat() {
    return this.room.round === undefined ? this.me?.seat : this.room.seat;
  }

  get race() {
    return this.source?.boards instanceof RaceBoards ? this.source.boards : undefined;
  }

  /** By seat. */
  get names() {
    return namesOf(seatsOf(this.room), this.session.language);
  }

  /** Why the player is out of the room, in words. */
  get trouble() {
    const { problem } = this.membership;
    const { language } = this.session;
    if (problem === "noSuchRoom" && this.me) return t(language, "roomClosed");
    return problem && problemText(language, problem);
  }

  /** Those of the latest game, whose rounds count from 1. */
  get replays() {
    const { firstRound } = this.room.roster;
    return this.#replays
      .map(({ round, replay }) => ({ round: round - firstRound + 1, replay }))
      .filter(({ round }) => round > 0);
  }

  /** Where links to this room and to its replays lead. */
  get siteUrl() {
    return this.session.site.rooms?.siteUrl(this.room.site) ?? this.room.site ?? this.membership.server;
  }

  /** How long until the game begins without those who are not ready. */
  get secondsLeft() {
    const ms = this.membership.engine?.client.starts_in_ms(performance.now());
    return ms === undefined ? undefined : Math.ceil(ms / 1000);
  }

  /** @param {import("./engine/client.js").Request} request */
  ask(request) {
    // Sound takes some 40 ms to start. Left to the first turn, that could make it late, and the countdown would be silent.
    if (typeof request === "object" && "ready" in request) this.session.sound.unlock();
    this.objection = undefined;
    this.membership.ask(request);
  }

  /** @param {(setup: import("./engine/client.js").Setup) => Partial<import("./engine/client.js").Setup>} change */
  choose(change) {
    const { wantedSetup } = this.membership;
    this.ask({ choose: { ...wantedSetup, ...change(wantedSetup) } });
  }

  /** The element's `start()`. */
  start() {
    if (this.phase !== "playing" || this.seat === undefined) this.ask({ ready: true });
  }

  /** The player's own wish to go. */
  walkOut() {
    const { site, host } = this.session;
    if (site.rooms) site.rooms.leave();
    else host.removeAttribute("room");
  }

  tryAgain() {
    // The other tab has this one's secret, so this one comes back as somebody new.
    if (this.membership.problem === "replaced") this.#joinAnew({ code: this.room.code ?? "" });
    else this.membership.connect();
    this.session.render();
  }

  openMenu() {
    runCommand(this.session, "menu");
  }

  /**
   * Whether a command is the room's own. Only a turn in a round is left to the element.
   * @param {import("../element/commands.js").Command} command
   * @param {import("../element/commands.js").Origin} from
   */
  takes(command, { isProgram }) {
    if (isHeading(command) && this.phase === "playing" && !this.view.hasCard) return false;
    if (!isProgram) this.view.obey(command);
    return true;
  }

  /** Adds the room to a snapshot. @param {State} state @returns {State} */
  complete(state) {
    const { race, phase, seat = null } = this;
    const { code = null, roster } = this.room;
    const { language } = this.session;
    const members = roster.members.map((member) => {
      return { name: nameOf(member, language), seat: member.seat ?? null, ready: member.isReady, away: member.isAway };
    });
    const room = { code, seat, phase, connection: this.membership.line, members };
    if (!race || !this.session.loop.source) return { ...state, room };
    const snakes = race.lanes.map((_, seat) => ({
      ...snapshot(race.boardOf(seat).position, "running").snakes[0],
      seat,
    }));
    return { ...state, room, snakes, winner: phase === "result" ? (winnerOf(roster) ?? null) : null };
  }

  /** @param {import("../element/outcome.js").Outcome} outcome */
  reword(outcome) {
    return resultOf(this, outcome);
  }

  /** @param {import("../element/model.js").Model} model */
  render(model) {
    // A fault in the engine has taken the board away, and the element's own card says so.
    if (this.session.faults.engine) return queueMicrotask(() => this.#stay.signal.aborted || this.leave());
    if (this.#isNew("language", model.language)) {
      this.source?.noteChange();
      queueMicrotask(() => this.session.render());
    }
    this.#tellRoom();
    this.view.render(model);
  }

  /** @param {import("../paint/themes.js").Theme} theme */
  skinsIn(theme) {
    return skinsOf(seatsOf(this.room), this.seat, theme);
  }

  get #look() {
    const { playerName = "", looks } = this.session.config;
    return { name: playerName, skin: looks.skin ?? "" };
  }

  /** A race's one snake is in its board's first seat. @param {import("../paint/themes.js").Theme} theme */
  #dress(theme) {
    const skins = this.skinsIn(theme);
    const isAlone = this.race || (!this.source && this.room.setup.format === "race");
    return isAlone ? skins?.slice(this.race?.followed ?? this.seat) : skins;
  }

  /** @param {string} name @param {unknown} value */
  #isNew(name, value) {
    const text = JSON.stringify(value);
    const isNew = text !== this.#last[name];
    this.#last[name] = text;
    return isNew;
  }

  #tellRoom() {
    const { loop } = this.session;
    const hidden = document.hidden || (loop.status === "running" && (!loop.isMoving || loop.isHeld));
    if (this.#isNew("hidden", hidden)) this.membership.ask({ hidden });
    if (this.#isNew("look", this.#look)) this.membership.ask({ look: this.#look });
  }

  /** @param {boolean} hasChanged */
  #pulse(hasChanged) {
    const { session, membership } = this;
    if (!session.loop.source) return;
    const isGone = !this.me && (membership.problem === "noSuchRoom" || membership.problem === "roomFull");
    if (isGone && this.#wishIfGone) return this.#joinAnew(this.#wishIfGone);
    const client = membership.engine?.client;
    const objection = client?.take_objection();
    const cheers = client?.take_cheers() ?? [];
    if (hasChanged) this.#followRoom();
    // Any of the host's listeners may have left the room.
    if (this.#stay.signal.aborted) return;
    this.source?.keepUpWithoutFrames();
    if (this.#stay.signal.aborted) return;
    this.#tellRoom();
    for (const [member, cheer] of cheers) this.view.showCheer(member, cheer);
    this.#count();
    if (objection) {
      this.objection = objection;
      membership.forgetChoice();
    }
    const isDifferent = this.#isNew("line", [membership.line, this.secondsLeft, this.phase, this.isHeld]);
    if (hasChanged || isDifferent || objection) session.render();
    if ((hasChanged || isDifferent) && this.#isNew("state", session.games.state.room)) session.emit("room");
    if (objection)
      session.emit("error", { message: problemText(session.language, objection), code: codeOf(objection) });
    if (this.#isNew("problem", membership.problem) && membership.problem) this.#report(membership.problem);
  }

  #followRoom() {
    const { session, room } = this;
    this.source?.noteChange();
    this.#showBoard();
    if (this.#stay.signal.aborted) return;
    // This paints the whole board anew, which most arrivals in a meadow give no reason for.
    if (this.#isNew("skins", [session.painter.theme.skins, this.seat])) session.noteChange();
    if (this.me && this.#isNew("code", room.code))
      queueMicrotask(() => this.#stay.signal.aborted || session.site.rooms?.entered(room.code ?? ""));
  }

  /** Whether the round waits for its players to be back from a server's stop. */
  get isHeld() {
    return !!this.membership.engine?.client.is_held(performance.now());
  }

  #count() {
    const { session, source } = this;
    const count = this.membership.engine?.client.count(performance.now()) ?? 0;
    if (!source || count === source.count) return;
    source.count = count;
    session.loop.redraw();
    session.render();
    session.feedback.give("count");
  }

  /** @param {import("./membership.js").Problem} problem */
  #report(problem) {
    const { session } = this;
    session.emit("error", { message: this.trouble, code: codeOf(problem) });
    // A deploy also takes away the wasm of the release before.
    if (problem === "oldClient" || problem === "notLoaded") session.site.rooms?.update();
  }

  /** Opens the round, or else a preview of the rules, if that is not on the board already. */
  #showBoard() {
    const { session, room } = this;
    const { engine } = this.membership;
    // A stranger would be shown another part of the meadow for one step, and then wait for their own to be painted.
    if (!this.source && this.isJoiningIn && !this.membership.problem) return;
    const seats = seatsOf(room).length;
    const isRound = !!engine && room.round !== undefined && !this.membership.problem;
    const what = isRound ? engine.client.changes()[1] : [room.setup, seats, this.me?.seat];
    if (!this.#isNew("board", what)) return;
    this.source = isRound ? this.#roundOf(engine) : undefined;
    if (!this.source) return session.openSource(new PreviewSource(room.setup, seats, this.me?.seat), "ready");

    const { source } = this;
    source.count = engine?.client.count(performance.now()) ?? 0;
    session.openSource(source, "running");
    if (session.loop.source !== source) return;
    if (source.hasEnded) this.#keepReplay();
    else if (this.#seenRound !== room.round) {
      this.#seenRound = room.round;
      session.feedback.give("start");
      session.emit("start");
    }
  }

  /** @param {import("./membership.js").Engine} engine */
  #roundOf(engine) {
    const { session } = this;
    return new RoomSource({
      ...engine,
      room: () => this.room,
      names: () => this.names,
      colourOf: (seat) => this.view.colourOf(seat),
      flush: () => this.membership.flush(),
      onOthersMoved: () => {
        session.loop.redraw();
        session.view.showFigures(session.scores.figures());
      },
      onOtherBoard: () => {
        session.painter.forgetMotion();
        session.noteChange();
      },
    });
  }

  #keepReplay() {
    const { round, roster } = this.room;
    if (!this.source || round === undefined) return;
    const replay = this.membership.engine?.client.replay_with_names(this.names) ?? this.source.replay();
    const earlier = this.#replays.filter((kept) => kept.round >= roster.firstRound && kept.round < round);
    this.#replays = [...earlier, { round, replay }];
  }
}
