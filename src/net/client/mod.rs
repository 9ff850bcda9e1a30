//! A room as one device takes part in it.

mod clock;
mod outbox;
mod race;
mod reach;
mod shared;
mod slide;

use serde::Serialize;

pub use race::RaceView;
pub use shared::SharedView;

use super::message::Schedule;
use super::{
    COUNT_MS, Hello, Look, MemberId, Ms, Objection, Phase, Refusal, Request, Roster, Seat, Secret, Setup, ToClient,
    ToServer, VERSION, Wish,
};
use crate::board::{Direction, Index};
use crate::matches::Match;
use crate::replay::Replay;
use clock::Clock;
use outbox::Outbox;

const PING_EVERY_MS: f64 = 400.0;
/// Until the clock has this many samples, heartbeats come much sooner.
const FIRST_SAMPLES: usize = 8;
const FIRST_PINGS_EVERY_MS: f64 = 90.0;
/// A heartbeat that has had no answer for this long shows a line to be lost, and then not to be worth waiting for.
const LOST_MS: f64 = 1_500.0;
const DEAD_MS: f64 = 3_000.0;

/// How the connection is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Line {
    /// The client has not yet been let in.
    Connecting,
    /// The room answers.
    Live,
    /// It has stopped answering, or the connection has gone.
    Lost,
}

/// What has moved on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Advance {
    /// The player's own snake, by a step.
    Predicted,
    /// The others, by a step.
    Confirmed,
    /// All of them, by the same step.
    Both,
    /// All of them, to the present.
    Jump,
}

/// The round on the board.
pub enum Round {
    /// A duel, an arena or a meadow.
    Shared(Box<SharedView>),
    /// A race.
    Race(Box<RaceView>),
}

/// A device's end. After each call, send what [`take_outgoing`](Self::take_outgoing) gives. Times are ms on its own clock.
pub struct Client {
    hello: Hello,
    member: Option<MemberId>,
    site: Option<String>,
    setup: Setup,
    roster: Roster,
    round: Option<Round>,
    seats: Vec<Seat>,
    /// It stays held from one round or connection to the next.
    holds_dash: bool,
    cheers: Vec<(MemberId, u8)>,
    objection: Option<Objection>,
    room_changes: u32,
    round_changes: u32,
    clock: Clock,
    /// A new connection's delays may be different, and the device may have slept. The old clock serves until one is known.
    is_clock_stale: bool,
    is_welcome: bool,
    pinged_at: f64,
    /// When the first message was sent that nothing has come after.
    unanswered_since: Option<f64>,
    outbox: Outbox,
}

impl Client {
    /// One with no connection yet.
    pub fn new(secret: Secret, look: Look, wish: Wish) -> Self {
        let (wish, objection) = match wish {
            Wish::New(setup) => match setup.seats() {
                Ok(_) => (Wish::New(setup), None),
                Err(objection) => (Wish::New(Box::default()), Some(objection)),
            },
            other => (other, None),
        };
        Self {
            hello: Hello { version: VERSION, secret, wish, look, is_hidden: false },
            member: None,
            site: None,
            setup: Setup::default(),
            roster: Roster::default(),
            round: None,
            seats: Vec::new(),
            holds_dash: false,
            cheers: Vec::new(),
            objection,
            room_changes: 0,
            round_changes: 0,
            clock: Clock::default(),
            is_clock_stale: false,
            is_welcome: false,
            pinged_at: 0.0,
            unanswered_since: None,
            outbox: Outbox::default(),
        }
    }

    /// Call when a connection has opened.
    pub fn connect(&mut self, now: f64) {
        self.outbox = Outbox { messages: vec![self.hello.encode()], is_open: true, knows_round: false };
        (self.is_welcome, self.is_clock_stale, self.unanswered_since) = (false, true, None);
        self.ping(now);
    }

    /// Call when it has gone.
    pub fn disconnect(&mut self) {
        self.outbox = Outbox::default();
        (self.is_welcome, self.unanswered_since) = (false, None);
    }

    /// Call about ten times a second. Returns whether the connection has been silent for so long that a new one is needed.
    pub fn poll(&mut self, now: f64) -> bool {
        let gap_ms = if self.clock.samples() < FIRST_SAMPLES { FIRST_PINGS_EVERY_MS } else { PING_EVERY_MS };
        if self.outbox.is_open && now >= self.pinged_at + gap_ms {
            self.ping(now);
        }
        self.clock.trim(now);
        self.is_silent_for(DEAD_MS, now)
    }

    fn ping(&mut self, now: f64) {
        self.outbox.send(&ToServer::Ping { sent: now as Ms, lag_ms: self.clock.lag_ms() as u32 });
        self.pinged_at = now;
        self.unanswered_since.get_or_insert(now);
    }

    fn is_silent_for(&self, ms: f64, now: f64) -> bool {
        self.unanswered_since.is_some_and(|since| now > since + ms)
    }

    /// The messages to send, in order.
    pub fn take_outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outbox.messages)
    }

    /// Takes one message from the room.
    ///
    /// # Errors
    ///
    /// [`Refusal::Malformed`], for one that no server of this version sends.
    pub fn receive(&mut self, bytes: &[u8], now: f64) -> Result<(), Refusal> {
        self.unanswered_since = None;
        let message = ToClient::decode(bytes)?;
        self.room_changes +=
            u32::from(!matches!(message, ToClient::Step(_) | ToClient::Echo { .. } | ToClient::Runs(_)));
        match (message, &mut self.round) {
            (ToClient::Step(step), Some(Round::Shared(view))) => view.receive(step),
            (ToClient::Paced(schedule), Some(Round::Shared(view))) => view.schedule = schedule,
            (ToClient::Runs(runs), Some(Round::Race(view))) => view.receive(runs),
            (ToClient::RaceOver, Some(Round::Race(view))) => view.end(),
            (ToClient::Step(_) | ToClient::Paced(_) | ToClient::Runs(_) | ToClient::RaceOver, _) => {
                return Err(Refusal::Malformed);
            }
            (ToClient::Echo { sent, arrived, held_ms }, _) => {
                if std::mem::take(&mut self.is_clock_stale) {
                    self.clock = Clock::default();
                }
                self.clock.note_echo(sent, arrived, now - held_ms as f64);
            }
            (ToClient::Welcome { code, member, site }, _) => {
                (self.hello.wish, self.member, self.site) = (Wish::Code(code), Some(member), site);
            }
            (ToClient::Setup(setup), _) => self.setup = *setup,
            (ToClient::Roster(roster), _) => {
                if roster.phase == Phase::Lobby && self.round.take().is_some() {
                    self.round_changes += 1;
                }
                (self.roster, self.is_welcome) = (roster, true);
            }
            (ToClient::Round { number, replays, seats, schedule, is_race_over }, _) => {
                self.open_round(number, &replays, seats, schedule, is_race_over)?;
                self.dash(self.holds_dash, now);
            }
            (ToClient::Seats(seats), _) => self.change_seats(seats, now),
            (ToClient::Cheer { member, cheer }, _) => self.cheers.push((member, cheer)),
            (ToClient::Declined(objection), _) => self.objection = Some(objection),
        }
        Ok(())
    }

    fn open_round(
        &mut self,
        number: u32,
        replays: &[String],
        seats: Vec<Seat>,
        schedule: Schedule,
        is_race_over: bool,
    ) -> Result<(), Refusal> {
        let boards = replays.iter().map(|text| Replay::parse(text).map(|replay| Match::resume(&replay, u32::MAX)));
        let mut boards = boards.collect::<Result<Vec<_>, _>>().or(Err(Refusal::Malformed))?;
        self.outbox.knows_round = true;
        let snakes = Vec::from_iter(boards.iter().map(|board| board.game().rules().snakes()));
        let round = if seats.len() > 1 && snakes == [seats.len()] {
            Round::Shared(Box::new(SharedView::new(number, boards.remove(0), schedule)))
        } else if seats.len() > 1 && snakes == vec![1; seats.len()] {
            let mut race = RaceView::new(number, boards, schedule, is_race_over);
            if let Some(Round::Race(earlier)) = self.round.take()
                && earlier.round == number
            {
                race.inherit(*earlier, own_seat(&seats, self.member), &mut self.outbox);
            }
            Round::Race(Box::new(race))
        } else {
            return Err(Refusal::Malformed);
        };
        self.round = Some(round);
        self.round_changes += 1;
        self.sit(seats);
        Ok(())
    }

    /// A newcomer to a meadow opens the round anew at the present, where the computer's snake is gone.
    fn change_seats(&mut self, seats: Vec<Seat>, now: f64) {
        let is_newcomer = self.seat().is_none() && own_seat(&seats, self.member).is_some();
        self.sit(seats);
        if is_newcomer {
            self.catch_up(now);
            self.round_changes += 1;
            self.dash(self.holds_dash, now);
        }
    }

    fn sit(&mut self, seats: Vec<Seat>) {
        self.seats = seats;
        let own = own_seat(&self.seats, self.member);
        match &mut self.round {
            Some(Round::Shared(view)) => view.sit(&self.seats, own),
            Some(Round::Race(view)) => view.sit(own, &mut self.outbox),
            None => {}
        }
    }

    /// Asks the room for something. Rules that it would turn down are not sent.
    pub fn request(&mut self, request: Request) {
        match &request {
            Request::Hidden(is_hidden) => self.hello.is_hidden = *is_hidden,
            Request::Look(look) => self.hello.look = look.clone(),
            Request::Choose(setup) => {
                if let Err(objection) = setup.seats() {
                    self.objection = Some(objection);
                    self.room_changes += 1;
                    return;
                }
            }
            _ => {}
        }
        self.outbox.send(&ToServer::Request(request));
    }

    /// Steers the player's own snake as a key does, and returns whether the turn was taken.
    pub fn turn(&mut self, key: Direction, now: f64) -> bool {
        match &mut self.round {
            Some(Round::Shared(view)) => view.turn(key, &self.clock, &mut self.outbox, now),
            Some(Round::Race(view)) => view.turn(key),
            None => false,
        }
    }

    /// Holds the player's dash or lets it go, and returns whether they have one: only a seat in a meadow does.
    pub fn dash(&mut self, is_held: bool, now: f64) -> bool {
        self.holds_dash = is_held;
        let Some(Round::Shared(view)) = &mut self.round else { return false };
        view.dash(is_held, &mut self.outbox, now)
    }

    /// Takes back the turns that have not been drawn yet.
    pub fn drop_turns(&mut self, now: f64) {
        match &mut self.round {
            Some(Round::Shared(view)) => view.drop_turns(&mut self.outbox, now),
            Some(Round::Race(view)) => view.drop_turns(),
            None => {}
        }
    }

    /// Shows one more step, if one is due. Call it on each frame until it gives `None`.
    pub fn advance(&mut self, now: f64) -> Option<Advance> {
        self.clock.trim(now);
        match &mut self.round {
            _ if self.clock.samples() == 0 => None,
            Some(Round::Shared(view)) => view.advance(&self.clock, &mut self.outbox, now),
            Some(Round::Race(view)) => view.advance(&self.clock, &mut self.outbox, now),
            None => None,
        }
    }

    /// Shows all that the server has played, at once. It is for a page that has no frames.
    pub fn catch_up(&mut self, now: f64) -> Option<Advance> {
        match self.round.as_mut()? {
            Round::Shared(view) => view.catch_up(&mut self.outbox, now),
            Round::Race(view) => view.catch_up(&mut self.outbox),
        }
    }

    /// 3, 2 or 1 before a round begins or goes on after a server's stop, and otherwise 0.
    pub fn count(&self, now: f64) -> u32 {
        if self.is_held(now) { 0 } else { self.beats_left(now).min(3) }
    }

    /// Whether the round stands still until its players are back from a server's stop.
    pub fn is_held(&self, now: f64) -> bool {
        // A count begins a little before its three beats.
        self.beats_left(now) > 4
    }

    fn beats_left(&self, now: f64) -> u32 {
        let schedule = match self.round() {
            _ if self.clock.samples() == 0 => return 0,
            Some(Round::Shared(view)) if !view.confirmed().game().is_over() => view.schedule,
            Some(Round::Race(view)) => view.schedule,
            _ => return 0,
        };
        ((self.clock.send_by(schedule.at) - now) / COUNT_MS as f64).ceil() as u32
    }

    /// The cells near the player's head that look free and that a rival may hold by now, each with that rival's seat.
    pub fn doubtful_cells(&self) -> Vec<(Index, usize)> {
        let Some(Round::Shared(view)) = self.round() else { return Vec::new() };
        view.doubtful_cells(&self.clock)
    }

    /// How the connection is doing.
    pub fn line(&self, now: f64) -> Line {
        match () {
            () if self.roster.members.is_empty() => Line::Connecting,
            () if !self.is_welcome || self.is_silent_for(LOST_MS, now) => Line::Lost,
            () => Line::Live,
        }
    }

    /// The room's code, once it is known.
    pub fn code(&self) -> Option<&str> {
        let Wish::Code(code) = &self.hello.wish else { return None };
        Some(code)
    }

    /// Where others can open the room, if the server knows.
    pub fn site(&self) -> Option<&str> {
        self.site.as_deref()
    }

    /// The player's own id, once they have been let in.
    pub fn member(&self) -> Option<MemberId> {
        self.member
    }

    /// The room's rules.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The room's members.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// How long it is until the next game begins without those who are not ready.
    pub fn starts_in_ms(&self, now: f64) -> Option<f64> {
        Some((self.clock.expect_by(self.roster.starts_at.filter(|_| self.clock.samples() > 0)?) - now).max(0.0))
    }

    /// The round that is on, or whose result is showing.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// That round's number, counted through all the room's games.
    pub fn round_number(&self) -> Option<u32> {
        Some(match self.round()? {
            Round::Shared(view) => view.round,
            Round::Race(view) => view.round,
        })
    }

    /// Who has that round's seats.
    pub fn seats(&self) -> &[Seat] {
        if self.round.is_some() { &self.seats } else { &[] }
    }

    /// The player's own among them.
    pub fn seat(&self) -> Option<usize> {
        own_seat(self.seats(), self.member).map(|(seat, _)| seat)
    }

    /// Two numbers. The first grows with any news but steps, and the second whenever the round is replaced.
    pub fn changes(&self) -> [u32; 2] {
        [self.room_changes, self.round_changes]
    }

    /// Who has cheered since the last call, and with which cheer.
    pub fn take_cheers(&mut self) -> Vec<(MemberId, u8)> {
        std::mem::take(&mut self.cheers)
    }

    /// Why a request was turned down since the last call, if one was.
    pub fn take_objection(&mut self) -> Option<Objection> {
        self.objection.take()
    }
}

fn own_seat(seats: &[Seat], member: Option<MemberId>) -> Option<(usize, &Seat)> {
    seats.iter().enumerate().find(|(_, seat)| member.is_some() && seat.member == member)
}
