//! Portals: foods come in pairs, and a head that enters one lands on the other.

use crate::board::{Cell, Index, Passage};
use crate::event::Event;
use crate::rules::Rules;
use crate::world::{Contestant, Editor, Move, Thing, Twin, Twist, View};

/// A shorter jump is hard to tell from a step.
const LEAST_STEPS_APART: u32 = 4;
/// How long the step after a jump takes.
const LANDING_PERCENT: u32 = 250;

pub(super) struct Portals;

impl Twist for Portals {
    fn ripened(&self, editor: &mut Editor<'_>, food: Index, group: u32) {
        // A head lands with its heading unchanged, so both need a way out on every side.
        let first = editor.put_in_the_open(food);
        let second = editor.fair_cell(&|_, floor, cell| {
            floor.open_sides(cell) == 4 && floor.distance(first, cell) >= LEAST_STEPS_APART
        });
        if let Some(cell) = second {
            editor.edit(first, &|thing| thing.twin = Some(Twin::First));
            editor.add(Thing { twin: Some(Twin::Second), ..Thing::new(cell, Cell::Food, group) });
        }
    }

    /// A person needs a moment to find the head again. Among several snakes, the others are not kept waiting.
    fn step_percent(&self, _rules: &Rules, contestants: &[Contestant], events: &[Event], percent: u32) -> u32 {
        let has_eaten = events.iter().any(|event| matches!(event, Event::Ate { kind: Cell::Food, .. }));
        if has_eaten && contestants.len() == 1 { percent.max(LANDING_PERCENT) } else { percent }
    }

    fn aim(&self, view: &View<'_>, _from: Index, step: &mut Move) {
        if view.board.get(step.to) == Cell::Food
            && let Some(other) = view.world.twin_of(step.to)
        {
            step.to = other;
            step.passage = Passage::Jump;
        }
    }
}
