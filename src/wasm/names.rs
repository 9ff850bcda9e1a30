//! The core's enums as JavaScript knows them: as numbers where a game loop reads them, and otherwise as names.

use wasm_bindgen::prelude::*;

use crate::{Edges, Help};

pub(super) const EDGES: [&str; 2] = [Edges::NAMED[0].0, Edges::NAMED[1].0];
pub(super) const TAILS: [&str; 2] = ["free", "solid"];
pub(super) const SPEEDS: [&str; 3] = ["slow", "normal", "fast"];
pub(super) const CAUSES: [&str; 3] = ["wall", "stone", "body"];
pub(super) const HELP_NAMES: [&str; 3] = ["pilot", "rewind", "stepwise"];
pub(super) const HELPS: [Help; 3] = [Help::Pilot, Help::Rewind, Help::Stepwise];

/// Declares a twin of a core enum. The build fails if their variants or numbers differ.
macro_rules! twin {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),+ }) => {
        $(#[$doc])*
        #[wasm_bindgen]
        #[derive(Clone, Copy)]
        pub enum $name { $($variant),+ }

        impl From<crate::$name> for $name {
            fn from(value: crate::$name) -> Self {
                const { $(assert!(crate::$name::$variant as u8 == $name::$variant as u8);)+ }
                match value { $(crate::$name::$variant => Self::$variant),+ }
            }
        }
    };
}

twin! {
    /// A way to head.
    Direction { Up, Right, Down, Left }
}

twin! {
    /// What a cell holds. `Red`, `Gold` and `Colour` are the special foods.
    Cell { Empty, Stone, Body, Head, Food, Red, Gold, Colour }
}

/// Whether the game goes on.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Status {
    Running,
    Dead,
    Won,
}
