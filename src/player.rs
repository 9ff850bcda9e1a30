//! Who has a seat.

use crate::level::MAX_NAME_CHARACTERS;

/// What a replay calls a program that gives no name.
pub(crate) const UNNAMED_PROGRAM: &str = "program";

/// The owner of a seat. It stays the owner while someone else steers for it. The default is a person with no name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    kind: PlayerKind,
    name: String,
}

/// What sort of player has a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayerKind {
    /// Someone who presses keys, here or elsewhere.
    #[default]
    Person,
    /// A pilot or a bot.
    Program,
}

impl Player {
    /// A person, whose name may be empty. A name is cut to 200 characters.
    pub fn person(name: &str) -> Self {
        Self { kind: PlayerKind::Person, name: name.chars().take(MAX_NAME_CHARACTERS).collect() }
    }

    /// A pilot or a bot. With no name it is called "program".
    pub fn program(name: &str) -> Self {
        Self { kind: PlayerKind::Program, ..Self::person(if name.is_empty() { UNNAMED_PROGRAM } else { name }) }
    }

    /// Whether it is a person or a program.
    #[inline]
    pub fn kind(&self) -> PlayerKind {
        self.kind
    }

    /// Its name, which only a person may lack.
    pub fn name(&self) -> &str {
        &self.name
    }
}
