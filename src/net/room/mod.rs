//! A room on the server: its members, its rules and its game.

mod allowance;
mod handover;
mod lobby;
mod people;
mod play;
mod post;
mod race;
mod requests;
mod saved;
mod seating;
mod shared;

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub use post::{ConnectionId, Output};
pub use saved::SavedRoom;

use super::setup::MEADOW_SEATS;
use super::{Code, Format, Hello, Member, MemberId, Ms, Phase, Refusal, Roster, Secret, Setup, ToClient, Wish};
use allowance::{Allowance, JOINING_MS, NEWCOMER_MS};
use people::{People, Person};
use play::Play;
use post::Post;
use seating::seat_of;

/// A race's 32 and as many watchers.
const MOST_MEMBERS: usize = 64;
/// A member with no connection keeps their place for this long, and a room lasts as long as it has a member.
const KEPT_MS: Ms = 15 * 60_000;
const KEPT_IN_PUBLIC_MS: Ms = 30_000;
/// What follows from time alone, such as a host's absence, is looked at this often.
const TEND_EVERY_MS: Ms = 250;
/// Changes that come closer together than this go out in one roster.
const ROSTER_GAP_MS: Ms = 40;

/// What has happened in a room so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The steps that it has played. All the boards of a race take one together.
    pub steps: u64,
    /// Those of them that it played 10 ms or more after their time.
    pub late_steps: u64,
    /// The turns that players have sent on shared boards.
    pub turns: u64,
    /// Those of them that came after their step.
    pub late_turns: u64,
    /// How often a client has found a checksum wrong.
    pub wrong_checksums: u64,
}

/// The server's end. After each call, do what [`take_output`](Self::take_output) says, and call [`poll`](Self::poll) again
/// at [`wake_at`](Self::wake_at).
pub struct Room {
    code: Code,
    site: Option<String>,
    is_public: bool,
    is_locked: bool,
    dice: Xoshiro256PlusPlus,
    setup: Setup,
    most_seats: usize,
    usual_step_ms: u32,
    people: People,
    members_ever: MemberId,
    newcomers: Allowance,
    banned: VecDeque<Secret>,
    /// The game that is on, or whose result is showing.
    play: Option<Play>,
    rounds: u32,
    first_round: u32,
    starts_at: Option<Ms>,
    /// As it was last sent.
    roster: Roster,
    tended_at: Ms,
    tend_at: Ms,
    post: Post,
    counts: Counts,
    changes: u64,
    spare_work: u32,
}

impl Room {
    /// An empty room. Its first member's wish sets its rules, and all its chance comes from `seed`.
    pub fn for_friends(code: Code, seed: u64) -> Self {
        Self::new(code, seed, Setup::default())
    }

    /// An empty room for quick play: a meadow, in which people take computers' places.
    pub fn for_strangers(code: Code, seed: u64) -> Self {
        Self { is_public: true, ..Self::new(code, seed, Setup { format: Format::Meadow, ..Setup::default() }) }
    }

    fn new(code: Code, seed: u64, setup: Setup) -> Self {
        let mut room = Self {
            code,
            site: None,
            is_public: false,
            is_locked: false,
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
            setup: Setup::default(),
            most_seats: 0,
            usual_step_ms: 0,
            people: People::default(),
            members_ever: 0,
            newcomers: Allowance::default(),
            banned: VecDeque::new(),
            play: None,
            rounds: 0,
            first_round: 0,
            starts_at: None,
            roster: Roster::default(),
            tended_at: 0,
            tend_at: 0,
            post: Post::default(),
            counts: Counts::default(),
            changes: 0,
            spare_work: u32::MAX,
        };
        room.choose(setup).expect("a room's first rules are cheap");
        room
    }

    /// Gives it the address of a site at which others can open it.
    #[must_use]
    pub fn with_site(self, site: Option<String>) -> Self {
        Self { site, ..self }
    }

    /// Whether that is a member's secret.
    pub fn knows(&self, secret: &Secret) -> bool {
        self.people.0.iter().any(|person| person.secret == *secret)
    }

    /// Lets in a newcomer, or a member who is back. A member's newest connection takes the place of any other.
    ///
    /// # Errors
    ///
    /// For one who was removed, and for a newcomer to a room that is locked or full, and for coming too often.
    pub fn join(&mut self, connection: ConnectionId, hello: &Hello, now: Ms) -> Result<(), Refusal> {
        let known = self.people.0.iter().position(|person| person.secret == hello.secret);
        let place = known.map_or_else(|| self.admit(hello, now), Ok)?;
        self.people.0[place].allowance.spend(JOINING_MS, now)?;
        let is_founder = known.is_none() && self.members_ever == 1;
        let objection = match &hello.wish {
            Wish::New(setup) if is_founder => self.choose(Setup::clone(setup)).err(),
            _ => None,
        };

        let person = &mut self.people.0[place];
        if let Some(older) = person.connection.replace(connection) {
            self.post.close(older, Some(Refusal::Replaced));
        }
        person.member.look = requests::shown(&hello.look, self.is_public);
        (person.heard_at, person.seen_at, person.is_hidden) = (now, now, hello.is_hidden);
        let member = person.member.id;

        if let Some(play) = &mut self.play {
            play.stop_waiting_for(member, &mut self.post, now);
        }
        self.tend(now);
        self.post.open(connection);
        self.post.send(connection, &ToClient::Welcome { code: self.code.to_string(), member, site: self.site.clone() });
        self.post.send(connection, &ToClient::Setup(Box::new(self.setup.clone())));
        self.send_round(member, connection);
        self.post.send(connection, &ToClient::Roster(self.roster.clone()));
        if let Some(objection) = objection {
            self.post.send(connection, &ToClient::Declined(objection));
        }
        Ok(())
    }

    /// Returns the newcomer's place among the people.
    fn admit(&mut self, hello: &Hello, now: Ms) -> Result<usize, Refusal> {
        if self.banned.contains(&hello.secret) {
            return Err(Refusal::Removed);
        }
        if self.is_locked {
            return Err(Refusal::Locked);
        }
        if (self.is_public || hello.wish == Wish::Quick) && !self.has_seat_for_stranger() {
            return Err(Refusal::RoomFull);
        }
        self.newcomers.spend(NEWCOMER_MS, now)?;
        if self.people.0.len() >= MOST_MEMBERS {
            // The latest goes first, so that nobody can push out an absent host by coming and going.
            let is_seated = |id| self.play.as_ref().is_some_and(|play| seat_of(&play.chairs, id).is_some());
            let is_spare = |person: &Person| person.connection.is_none() && !is_seated(person.member.id);
            let latest = self.people.0.iter().rposition(is_spare).filter(|&place| place > 0);
            self.put_out(latest.ok_or(Refusal::RoomFull)?, None);
        }
        let is_taken = |alias: &u8| self.people.0.iter().any(|person| person.member.alias == *alias);
        let alias = std::iter::repeat_with(|| self.dice.next_u32() as u8).find(|alias| !is_taken(alias)).unwrap_or(0);
        self.members_ever += 1;
        let member = Member { id: self.members_ever, alias, is_ready: self.is_public, ..Member::default() };
        self.people.0.push(Person::new(member, hello.secret));
        Ok(self.people.0.len() - 1)
    }

    /// Whether quick play may bring one more player here.
    pub fn has_seat_for_stranger(&self) -> bool {
        self.is_public && self.people.0.len() < MEADOW_SEATS
    }

    /// Takes one message. A bad one ends its connection, and changes nothing else.
    pub fn receive(&mut self, connection: ConnectionId, bytes: &[u8], now: Ms) {
        let Some(place) = self.people.place_of(connection) else { return };
        if let Err(refusal) = self.hear(place, connection, bytes, now) {
            self.disconnect(connection, now);
            self.post.close(connection, Some(refusal));
        }
        if !self.is_in_stride() {
            self.post.send_echoes(now);
        }
    }

    /// Notes that a connection has gone. Its member keeps their place for a while.
    pub fn disconnect(&mut self, connection: ConnectionId, now: Ms) {
        let Some(place) = self.people.place_of(connection) else { return };
        let person = &mut self.people.0[place];
        if !person.is_away() {
            person.seen_at = now;
        }
        (person.connection, person.heard_at) = (None, now);
        self.post.forget(connection);
        self.tend_soon(now);
    }

    /// Notes that a connection was ended by a server that is stopping. The game waits for its player, and counts all back in.
    pub fn interrupt(&mut self, connection: ConnectionId, now: Ms) {
        let player = self.people.place_of(connection).map(|place| &self.people.0[place]);
        let awaited = player.filter(|person| !person.is_away()).map(|person| person.member.id);
        self.disconnect(connection, now);
        if let Some((play, member)) = self.play.as_mut().zip(awaited) {
            play.wait_for(member, &mut self.post, now);
        }
    }

    /// Plays the steps that are due, and tells the members what has changed.
    pub fn poll(&mut self, now: Ms) {
        if let Some(play) = self.play.as_mut().filter(|play| play.ended_at().is_none()) {
            self.changes += u64::from(play.poll(&mut self.people, &mut self.post, &mut self.counts, now));
            self.rounds = play.number;
            if play.ended_at().is_some() {
                self.keep_score();
                for stranger in self.people.0.iter_mut().filter(|_| self.is_public) {
                    stranger.member.is_ready = !stranger.member.only_watches;
                }
                self.tend_at = now;
            }
        }
        if self.tend_at <= now {
            self.tend(now);
        }
        self.post.send_echoes(now);
    }

    /// Whether steps are coming thick enough for all else to wait for the next, so that each player gets one packet a step.
    ///
    /// Meanwhile a server may leave messages unread until [`wake_at`](Self::wake_at), and then give each its time of arrival.
    pub fn is_in_stride(&self) -> bool {
        self.play.as_ref().and_then(Play::stride_ms).is_some_and(|step_ms| Ms::from(step_ms) <= TEND_EVERY_MS)
    }

    /// When it next has something to do.
    pub fn wake_at(&self) -> Ms {
        let step_at = self.play.as_ref().and_then(Play::wake_at).unwrap_or(Ms::MAX);
        if self.is_in_stride() { step_at } else { step_at.min(self.tend_at) }
    }

    /// What it has for the server to do, in order.
    pub fn take_output(&mut self) -> Vec<Output> {
        self.post.take()
    }

    /// Whether it has no member, and so can be dropped.
    pub fn is_empty(&self) -> bool {
        self.people.0.is_empty()
    }

    /// What has happened in it so far.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// A number that grows whenever there is more than a step to [`save`](Self::save).
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// About how many µs of each second the computer snakes of its game take.
    pub fn work(&self) -> u32 {
        self.play.as_ref().map_or(0, Play::work)
    }

    /// Keeps friends from beginning a game of more [`work`](Self::work) than this. Quick play is exempt.
    pub fn set_spare_work(&mut self, spare_work: u32) {
        self.spare_work = spare_work;
    }

    /// What it is doing.
    pub fn phase(&self) -> Phase {
        match self.play.as_ref().map(Play::ended_at) {
            None => Phase::Lobby,
            Some(None) => Phase::Playing,
            Some(Some(_)) => Phase::Result,
        }
    }

    fn host(&self, now: Ms) -> Option<MemberId> {
        self.people.host(now).filter(|_| !self.is_public)
    }

    fn send_round(&mut self, member: MemberId, connection: ConnectionId) {
        let Some(play) = &mut self.play else { return };
        play.forget_turns(member);
        self.post.send(connection, &play.message());
    }

    fn put_out(&mut self, place: usize, reason: Option<Refusal>) {
        let person = self.people.0.remove(place);
        if let Some(connection) = person.connection {
            self.post.close(connection, reason);
        }
        if let Some(play) = &mut self.play {
            play.leave(person.member.id, &mut self.post);
        }
    }

    /// A first place that is shared is nobody's win.
    fn keep_score(&mut self) {
        let Some(play) = &self.play else { return };
        let firsts = play.chairs.iter().zip(play.places()).filter(|&(_, place)| place == 1);
        if let [(chair, _)] = Vec::from_iter(firsts)[..]
            && let Some(winner) = chair.seat.member.and_then(|id| self.people.get_mut(id))
        {
            winner.member.wins += 1;
        }
    }

    fn tend_soon(&mut self, now: Ms) {
        self.tend_at = self.tend_at.min(now.max(self.tended_at + ROSTER_GAP_MS));
    }

    fn tend(&mut self, now: Ms) {
        let kept_ms = if self.is_public { KEPT_IN_PUBLIC_MS } else { KEPT_MS };
        while let Some(place) = self.people.0.iter().position(|person| person.has_been_gone(kept_ms, now)) {
            self.put_out(place, None);
        }
        self.begin_if_due(now);
        let roster = self.roster_at(now);
        if roster != self.roster {
            self.post.send_to_all(&ToClient::Roster(roster.clone()));
            self.roster = roster;
            self.changes += 1;
        }
        self.tended_at = now;
        self.tend_at = (now + TEND_EVERY_MS).min(self.starts_at.unwrap_or(Ms::MAX));
    }

    fn roster_at(&self, now: Ms) -> Roster {
        let phase = self.phase();
        let line_up = self.people.line_up(self.most_seats, now);
        let member = |person: &Person| {
            let id = person.member.id;
            let seat = match &self.play {
                Some(play) => seat_of(&play.chairs, id),
                None => line_up.iter().position(|other| other.member.id == id),
            };
            let is_minded = self.play.as_ref().zip(seat).is_some_and(|(play, seat)| play.chairs[seat].seat.is_minded);
            let is_away = person.is_away() || (phase == Phase::Playing && is_minded && !person.can_steer(now));
            Member { seat: seat.map(|seat| seat as u8), is_away, ..person.member.clone() }
        };
        Roster {
            phase,
            members: self.people.0.iter().map(member).collect(),
            host: self.host(now),
            is_public: self.is_public,
            is_locked: self.is_locked,
            most_seats: self.most_seats as u8,
            starts_at: self.starts_at,
            slowed_to: self.slowed_step_ms(&line_up).filter(|_| phase != Phase::Playing),
            first_round: self.first_round,
            places: self.play.as_ref().filter(|_| phase == Phase::Result).map_or(Vec::new(), Play::places),
        }
    }
}
