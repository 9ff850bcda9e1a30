//! Who is in a room and who has each seat, as every client is told.

use serde::{Deserialize, Serialize};

use super::{Computer, Look, Ms};
use crate::player::Player;

/// It names a member within one room, and is no secret.
pub type MemberId = u32;

/// What a room is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// It waits for players to be ready.
    #[default]
    Lobby,
    /// A game is on, from its first count to its last round's end.
    Playing,
    /// As in the lobby, with the last game still on the board.
    Result,
}

/// A room and its members.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    /// What it is doing.
    pub phase: Phase,
    /// In the order in which they came.
    pub members: Vec<Member>,
    /// A public room has none.
    pub host: Option<MemberId>,
    /// Whether quick play fills it with strangers.
    pub is_public: bool,
    /// Whether newcomers are turned away.
    pub is_locked: bool,
    /// How many can play at once under its rules.
    pub most_seats: u8,
    /// When the next game begins without those who are not ready.
    pub starts_at: Option<Ms>,
    /// The step in ms, where a slow line makes it longer than the rules' own.
    pub slowed_to: Option<u32>,
    /// The number of the round that its latest game began with.
    pub first_round: u32,
    /// With a result, each seat's place from 1.
    pub places: Vec<u8>,
}

/// One person in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    /// Theirs for as long as they are in the room.
    pub id: MemberId,
    /// Among strangers it has no name.
    pub look: Look,
    /// The number of the made-up name that stands in for an empty one.
    pub alias: u8,
    /// In the game on the board, or in the lobby the one that they would get. A watcher has none.
    pub seat: Option<u8>,
    /// Whether they want the next game to begin.
    pub is_ready: bool,
    /// Whether their line is down or their page is out of sight.
    pub is_away: bool,
    /// Whether they have chosen not to play.
    pub only_watches: bool,
    /// The games that they have won in this room.
    pub wins: u32,
}

/// Who has a seat in the game on the board. It outlasts a member who leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    /// `None` for a computer.
    pub member: Option<MemberId>,
    /// `None` for a person.
    pub computer: Option<Computer>,
    /// The member's, as the game began.
    pub look: Look,
    /// The member's.
    pub alias: u8,
    /// Whether a pilot steers for its absent member now.
    pub is_minded: bool,
    /// How often one has begun to in this game.
    pub mindings: u32,
    /// Whether its member has left the room, and so forfeits, or in a meadow gives the seat back.
    pub has_left: bool,
}

impl Seat {
    /// Its owner, as a replay names them.
    pub(super) fn player(&self) -> Player {
        match self.computer {
            Some(computer) => Player::program(computer.name()),
            None => Player::person(&self.look.name),
        }
    }
}
