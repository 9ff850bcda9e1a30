//! Flip: each food turns the snake round, so that its tail becomes its head.

use crate::board::Direction;
use crate::event::Event;
use crate::rules::Rules;
use crate::world::{Contestant, Editor, Twist};

/// How long the step after a flip takes, so that the eye can follow.
const PAUSE_PERCENT: u32 = 400;

pub(super) struct Flip;

impl Twist for Flip {
    fn ate(&self, editor: &mut Editor<'_>, seat: usize) {
        let board = editor.world().board();
        let flipped = editor.contestant(seat).snake.reversed(|from, to| {
            Direction::ALL
                .into_iter()
                .find_map(|way| Some((way, board.beside(from, way).filter(|exit| exit.0 == to)?.1)))
        });
        editor.flip(seat, flipped);
    }

    /// Several snakes get no pause, since every rival's meal would make the whole board stutter.
    fn step_percent(&self, _rules: &Rules, contestants: &[Contestant], events: &[Event], percent: u32) -> u32 {
        let has_flipped = events.iter().any(|event| matches!(event, Event::Flipped { .. }));
        if has_flipped && contestants.len() == 1 { percent * PAUSE_PERCENT / 100 } else { percent }
    }
}
