//! A room's members: who is there, who is the host, and who would play next.

use super::allowance::Allowance;
use super::post::ConnectionId;
use crate::net::{Member, MemberId, Ms, Secret};

/// Whoever has been away for this long is no longer the host. They are again once they are back.
const HOSTS_LEAVE_MS: Ms = 10_000;
/// Whoever has had no connection for this long is not waited for.
const AWAITED_MS: Ms = 10_000;
/// A client sends a heartbeat well within this, even across a stall of half a second.
const SILENCE_MS: Ms = 1_500;

/// A member, with what only the room knows of them.
pub(super) struct Person {
    /// Its seat and whether it is away are filled in as a roster is made.
    pub member: Member,
    pub secret: Secret,
    pub connection: Option<ConnectionId>,
    pub allowance: Allowance,
    pub heard_at: Ms,
    /// When they last had a connection and their page in sight.
    pub seen_at: Ms,
    pub is_hidden: bool,
    pub lag_ms: u32,
    pub cheered_at: Option<Ms>,
    /// The number of the last round that they had a seat in.
    pub last_round: u32,
}

impl Person {
    pub fn new(member: Member, secret: Secret) -> Self {
        Self {
            member,
            secret,
            connection: None,
            allowance: Allowance::default(),
            heard_at: 0,
            seen_at: 0,
            is_hidden: false,
            lag_ms: 0,
            cheered_at: None,
            last_round: 0,
        }
    }

    pub fn is_away(&self) -> bool {
        self.connection.is_none() || self.is_hidden
    }

    /// A connection may be dead and not yet closed, and a snake cannot wait for that.
    pub fn can_steer(&self, now: Ms) -> bool {
        !self.is_away() && now < self.heard_at + SILENCE_MS
    }

    pub fn is_ready(&self) -> bool {
        self.member.is_ready && self.connection.is_some()
    }

    pub fn has_been_gone(&self, ms: Ms, now: Ms) -> bool {
        self.connection.is_none() && now >= self.heard_at + ms
    }
}

/// In the order in which they came.
#[derive(Default)]
pub(super) struct People(pub Vec<Person>);

impl People {
    pub fn get(&self, id: MemberId) -> Option<&Person> {
        self.0.iter().find(|person| person.member.id == id)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Person> {
        self.0.iter_mut().find(|person| person.member.id == id)
    }

    pub fn place_of(&self, connection: ConnectionId) -> Option<usize> {
        self.0.iter().position(|person| person.connection == Some(connection))
    }

    /// The earliest who is active, or if nobody is, the earliest.
    pub fn host(&self, now: Ms) -> Option<MemberId> {
        let active = self.0.iter().find(|person| !person.is_away() || now < person.seen_at + HOSTS_LEAVE_MS);
        active.or(self.0.first()).map(|person| person.member.id)
    }

    /// Those who would have the seats of the next game, in order. Where there are too many, the ready come first, and then
    /// those who have waited longest.
    pub fn line_up(&self, seats: usize, now: Ms) -> Vec<&Person> {
        let wants_seat = |person: &&Person| !person.member.only_watches && !person.has_been_gone(AWAITED_MS, now);
        let mut chosen = Vec::from_iter(self.0.iter().filter(wants_seat));
        chosen.sort_by_key(|person| (!person.is_ready(), person.last_round));
        chosen.truncate(seats);
        chosen.sort_by_key(|person| person.member.id);
        chosen
    }
}
