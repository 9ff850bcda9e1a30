//! The ways in which a server says no.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The first of the close codes that WebSocket leaves to applications.
const FIRST_CLOSE_CODE: u16 = 4000;

/// Why a connection is ended. It travels as a WebSocket close code, which a client of any version can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "`REASONS` says what each means")]
pub enum Refusal {
    OldClient,
    OldServer,
    NoSuchRoom,
    Locked,
    RoomFull,
    Removed,
    Replaced,
    Malformed,
    TooLarge,
    TooFrequent,
    NotYourSeat,
    TooManyTries,
    ServerFull,
    RoomFailed,
    ForeignOrigin,
}

/// In the order of their close codes, which every version keeps.
const REASONS: [(Refusal, &str); 15] = [
    (Refusal::OldClient, "the client is older than the server"),
    (Refusal::OldServer, "the server is older than the client"),
    (Refusal::NoSuchRoom, "no room has that code"),
    (Refusal::Locked, "the room is locked"),
    (Refusal::RoomFull, "the room is full"),
    (Refusal::Removed, "the host has removed this player"),
    (Refusal::Replaced, "a newer connection has this seat"),
    (Refusal::Malformed, "a message was malformed"),
    (Refusal::TooLarge, "a message was too large"),
    (Refusal::TooFrequent, "messages were too frequent"),
    (Refusal::NotYourSeat, "a message was for another's seat"),
    (Refusal::TooManyTries, "this address has tried too many codes, or has too many rooms or connections"),
    (Refusal::ServerFull, "the server is full"),
    (Refusal::RoomFailed, "the room hit a fault"),
    (Refusal::ForeignOrigin, "the server does not allow pages from this origin"),
];

impl Refusal {
    /// From 4000.
    pub fn close_code(self) -> u16 {
        FIRST_CLOSE_CODE + self as u16
    }

    /// `None` for a connection that was lost, and so is worth making again.
    pub fn from_close_code(code: u16) -> Option<Self> {
        Some(REASONS.get(usize::from(code.checked_sub(FIRST_CLOSE_CODE)?))?.0)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(REASONS[*self as usize].1)
    }
}

impl std::error::Error for Refusal {}

/// Why a request is turned down. The player stays in the room, and nothing changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Objection {
    /// Only the host may ask for it.
    NotHost,
    /// The rules make no game, or none for two snakes.
    Unplayable,
    /// The board has more than 4,096 cells, or a meadow more than 16,384.
    BoardTooLarge,
    /// There are more than 16 foods, or in a meadow more than 40 for each thousand cells.
    TooManyFoods,
    /// A step is shorter than 40 ms.
    TooFast,
    /// There are more than seven computer snakes, or too many for this board, speed and twists.
    TooManyComputers,
    /// The server's other games leave it no time for these computer snakes.
    ComputersBusy,
    /// The meadow does not mix with a twist, a maze or the edges.
    NotInMeadow,
}
