//! The core's enums that a host's game loop reads, which JavaScript knows as numbers.

use wasm_bindgen::prelude::*;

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
    /// What a cell holds. `Red`, `Gold` and `Colour` are the special foods, and those after `Warp` belong to twists.
    Cell { Empty, Stone, Body, Head, Food, Red, Gold, Colour, Warp, Toadstool, Key, Chest, Crate, Mark, Statue, Mine, Arrow }
}

/// Whether the game goes on.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Status {
    Running,
    Dead,
    Won,
}

impl From<crate::Status> for Status {
    fn from(status: crate::Status) -> Self {
        match status {
            crate::Status::Running => Self::Running,
            crate::Status::Dead(_) => Self::Dead,
            crate::Status::Won => Self::Won,
        }
    }
}
