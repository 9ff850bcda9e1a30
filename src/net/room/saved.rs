//! A room as a database keeps it. This is a stored format: see `docs/formats.md` before changing a field.

use serde::{Deserialize, Serialize};

use super::Room;
use super::people::Person;
use super::play::Play;
use crate::matches::Match;
use crate::net::{Code, Member, MemberId, Ms, Refusal, Seat, Secret, Setup};
use crate::replay::Replay;

const FORMAT: u32 = 1;

/// All of a room that outlasts its server. It holds its members' secrets.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRoom {
    format: u32,
    at: Ms,
    is_public: bool,
    is_locked: bool,
    setup: Setup,
    people: Vec<SavedPerson>,
    members_ever: MemberId,
    banned: Vec<Secret>,
    rounds: u32,
    first_round: u32,
    play: Option<SavedPlay>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedPerson {
    member: Member,
    secret: Secret,
    is_connected: bool,
    is_hidden: bool,
    heard_at: Ms,
    seen_at: Ms,
    last_round: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SavedPlay {
    pub seats: Vec<Seat>,
    pub boards: SavedBoards,
    pub ended_at: Option<Ms>,
    pub draws_in_a_row: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum SavedBoards {
    Shared(String),
    Race(SavedRace),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SavedRace {
    /// Each seat's replay, and the playing time at which it reached its score.
    pub lanes: Vec<(String, u64)>,
    pub started_at: Ms,
    pub step_ms: u32,
    pub limit_ms: u64,
    pub spared_ms: Ms,
}

impl SavedRoom {
    /// The time on the room's clock at which it was saved.
    pub fn at(&self) -> Ms {
        self.at
    }
}

pub(super) fn replay_of(record: &Match) -> String {
    record.replay().expect("a round is short")
}

pub(super) fn record_of(replay: &str) -> Option<Match> {
    Some(Match::resume(&Replay::parse(replay).ok()?, u32::MAX))
}

impl Room {
    /// The room as it stands, with the log of its round.
    pub fn save(&self, now: Ms) -> SavedRoom {
        let is_awaited = |person: &Person| self.play.as_ref().is_some_and(|play| play.waits_for(person.member.id));
        let saved = |person: &Person| SavedPerson {
            member: person.member.clone(),
            secret: person.secret,
            is_connected: person.connection.is_some() || is_awaited(person),
            is_hidden: person.is_hidden,
            heard_at: person.heard_at,
            seen_at: person.seen_at,
            last_round: person.last_round,
        };
        SavedRoom {
            format: FORMAT,
            at: now,
            is_public: self.is_public,
            is_locked: self.is_locked,
            setup: self.setup.clone(),
            people: self.people.0.iter().map(saved).collect(),
            members_ever: self.members_ever,
            banned: self.banned.iter().copied().collect(),
            rounds: self.rounds,
            first_round: self.first_round,
            play: self.play.as_ref().map(Play::save),
        }
    }

    /// A saved room, with no connections yet. Its game waits for those who were playing it, and then counts them in.
    ///
    /// Its clock has run on since it was saved, so `now` is no earlier than [`SavedRoom::at`].
    ///
    /// # Errors
    ///
    /// [`Refusal::RoomFailed`], for one that is damaged or of a newer format.
    pub fn restore(code: Code, seed: u64, saved: SavedRoom, now: Ms) -> Result<Self, Refusal> {
        let mut room = if saved.is_public { Self::for_strangers(code, seed) } else { Self::for_friends(code, seed) };
        if saved.format != FORMAT || (!saved.is_public && room.choose(saved.setup).is_err()) {
            return Err(Refusal::RoomFailed);
        }
        let play = saved.play.map(|play| Play::restore(saved.rounds, play, saved.at, now).ok_or(Refusal::RoomFailed));
        room.play = play.transpose()?;
        (room.is_locked, room.members_ever, room.banned) = (saved.is_locked, saved.members_ever, saved.banned.into());
        (room.rounds, room.first_round) = (saved.rounds, saved.first_round);

        // Nobody could have come back meanwhile, so that time counts against nobody.
        let gap_ms = now.saturating_sub(saved.at);
        for SavedPerson { member, secret, is_connected, is_hidden, heard_at, seen_at, last_round } in saved.people {
            let is_present = is_connected && !is_hidden;
            if let Some(play) = room.play.as_mut().filter(|_| is_present) {
                play.wait_for(member.id, &mut room.post, now);
            }
            let heard_at = if is_connected { now } else { heard_at + gap_ms };
            let seen_at = if is_present { now } else { seen_at + gap_ms };
            room.people.0.push(Person { is_hidden, heard_at, seen_at, last_round, ..Person::new(member, secret) });
        }
        Ok(room)
    }
}
