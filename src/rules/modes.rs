//! The modes, as a table of data.

use super::{Feast, Pace, Scoring, Tail};
use crate::board::Edges;
use crate::mode::Mode;

impl Mode {
    pub(crate) fn defaults(self) -> &'static Defaults {
        &TABLE[self as usize]
    }
}

/// Where a mode puts the head.
#[derive(Clone, Copy)]
pub(crate) enum Head {
    At(u32, u32),
    /// At the width divided by this, half-way down.
    WidthOver(u32),
}

/// One row of the table of modes.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only menus read the theme and the demo pilot"))]
pub(crate) struct Defaults {
    pub theme: &'static str,
    /// The pilot that the ready screen offers to show.
    pub demo_pilot: Option<&'static str>,
    pub width: u32,
    pub height: u32,
    /// Whether the board may be stood on end for a portrait screen and still count as the same rules.
    pub turns_upright: bool,
    pub edges: Edges,
    pub tail: Tail,
    pub head: Head,
    pub length: u32,
    pub coiled: bool,
    pub pace: Pace,
    pub scoring: Scoring,
    pub feast: Option<Feast>,
}

impl Defaults {
    /// The board's width and height. Each further snake adds a tenth to both, to the nearest even number.
    pub fn size_for(&self, snakes: u32) -> (u32, u32) {
        let grown = |side: u32| if snakes == 1 { side } else { (side * (9 + snakes) + 10) / 20 * 2 };
        (grown(self.width), grown(self.height))
    }
}

const CLASSIC: Defaults = Defaults {
    theme: "jade",
    demo_pilot: None,
    width: 20,
    height: 16,
    turns_upright: true,
    edges: Edges::Wall,
    tail: Tail::Free,
    head: Head::WidthOver(4),
    length: 4,
    coiled: false,
    pace: Pace { grace_ms: 80, ..Pace::even(135) },
    scoring: Scoring::Points,
    feast: None,
};

static TABLE: [Defaults; 5] = [
    CLASSIC,
    Defaults {
        theme: "terminal",
        demo_pilot: Some("greedy"),
        width: 15,
        height: 15,
        turns_upright: false,
        head: Head::At(4, 0),
        length: 5,
        pace: Pace { per_segment_ms: 20, floor_ms: 100, ..Pace::even(600) },
        ..CLASSIC
    },
    Defaults {
        theme: "lattice",
        width: 20,
        height: 20,
        turns_upright: false,
        edges: Edges::Wrap,
        head: Head::WidthOver(2),
        length: 2,
        pace: Pace::even(150),
        ..CLASSIC
    },
    Defaults {
        theme: "console",
        width: 32,
        height: 24,
        turns_upright: false,
        tail: Tail::Solid,
        head: Head::At(6, 5),
        length: 5,
        coiled: true,
        pace: Pace::even(150),
        scoring: Scoring::Length,
        ..CLASSIC
    },
    Defaults {
        feast: Some(Feast {
            min_wait: 30,
            wait_spread: 40,
            lifetime_percent: 80,
            red_percent: 40,
            gold_percent: 10,
            red_cut: 4,
            red_points: 1,
            gold_points: 5,
            colour_points: 2,
            dyed_food_points: 2,
            dyed_step_percent: 85,
        }),
        ..CLASSIC
    },
];
