//! Where the dead come back: a snake turns to food, is away for a moment, and starts again short.

use crate::board::{Cell, Direction, Index};
use crate::rules::Start;
use crate::world::{Editor, Presence, World};

/// A head's cell and heading.
pub(super) type Spot = (Index, Direction);

/// How a contest brings its snakes back.
pub(super) struct Returns {
    pub away_steps: u64,
    /// A snake's spot is chosen this many steps before it comes back, so that its player can find it.
    pub notice_steps: u64,
    /// How much longer it stays away if it has to be given another.
    pub second_notice_steps: u64,
    /// What it comes back with, unless it started shorter.
    pub length: u32,
    /// The spot that the seat was given, if that is still safe, or else another.
    pub choose: fn(&mut Editor<'_>, usize, Option<Spot>) -> Option<Spot>,
}

impl Returns {
    pub fn go_on(&self, editor: &mut Editor<'_>) {
        let seats = seats_by_place(editor.world());
        for &seat in &seats {
            let contestant = editor.contestant(seat);
            let is_away = matches!(contestant.presence, Presence::Away { .. });
            if !is_away && !contestant.has_forfeited() {
                self.turn_to_food(editor, seat);
            }
        }
        for &seat in &seats {
            if let Presence::Away { until, spot } = editor.contestant(seat).presence
                && until <= editor.world().steps() + self.notice_steps
            {
                self.prepare(editor, seat, until, spot);
            }
        }
    }

    fn turn_to_food(&self, editor: &mut Editor<'_>, seat: usize) {
        let until = editor.world().steps() + self.away_steps;
        editor.lift(seat, Presence::Away { until, spot: None });
        for depth in (0..editor.contestant(seat).snake.body().len()).step_by(2) {
            let cell = editor.contestant(seat).snake.body()[depth];
            if editor.world().board().get(cell) == Cell::Empty {
                editor.put(cell, Cell::Food);
            }
        }
    }

    /// Chooses a spot, and once the snake is due brings it back there, or somewhere else if that is no longer safe.
    fn prepare(&self, editor: &mut Editor<'_>, seat: usize, mut until: u64, chosen: Option<Spot>) {
        let now = editor.world().steps();
        if chosen.is_some() && until > now {
            return;
        }
        editor.lift(seat, Presence::Away { until, spot: None });
        let spot = (self.choose)(editor, seat, chosen);
        if until <= now && spot != chosen && self.second_notice_steps > 0 {
            until = now + self.second_notice_steps;
        }
        match spot {
            Some((head, heading)) if until <= now => {
                let length = editor.rules().start_length().min(self.length);
                editor.bring_back(seat, Start { head, heading, length, laid: 1 });
            }
            _ => editor.lift(seat, Presence::Away { until, spot }),
        }
    }
}

/// The heads that are on the board or about to be, with their twins'.
pub(super) fn heads_to_avoid(world: &World) -> Vec<Index> {
    let mut heads = world.heads();
    for contestant in world.contestants() {
        if let Presence::Away { spot: Some((cell, _)), .. } = contestant.presence {
            heads.extend(world.images(cell));
        }
    }
    heads
}

/// The seats that are not playing, in the order of their heads' cells, so that a low number never chooses first.
fn seats_by_place(world: &World) -> Vec<usize> {
    let head = |seat: usize| world.contestant(seat).snake.head();
    let mut seats = Vec::new();
    for seat in (0..world.contestants().len()).filter(|&seat| !world.contestant(seat).is_playing()) {
        seats.insert(seats.partition_point(|&other| head(other) < head(seat)), seat);
    }
    seats
}
