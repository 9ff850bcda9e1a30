//! Shields: food has a shield on one to three sides, and entering through one kills.

use crate::board::{Cell, Direction, Index, Touch};
use crate::outcome::Cause;
use crate::world::{Editor, Move, SAFE_STEPS, Twist, View, World};

/// Of the sixteen sets of sides, the first has none and the last has all four.
const SETS_OF_SIDES: u32 = 14;

pub(super) struct Shields;

impl Twist for Shields {
    fn ripened(&self, editor: &mut Editor<'_>, food: Index, _group: u32) {
        let first = editor.twist_dice().below(SETS_OF_SIDES);
        let world = editor.world();
        let heads = world.heads();
        let distance = world.head_distance(&heads, food);
        let faces_head = |way| {
            let side = world.board().neighbour(food, way);
            distance <= SAFE_STEPS && side.is_some_and(|side| world.head_distance(&heads, side) < distance)
        };
        // A shield against a wall would guard nothing.
        let may_shield = |way| world.is_open(food, way) && !faces_head(way);
        let is_fair = |&shields: &u8| {
            has_way_in(world, food, shields)
                && Direction::ALL.into_iter().all(|way| !is_on(shields, way) || may_shield(way))
        };
        let mut sets = (0..SETS_OF_SIDES).map(|offset| 1 + ((first + offset) % SETS_OF_SIDES) as u8);
        let shields = sets.find(is_fair).unwrap_or(0);
        editor.edit(food, &|thing| thing.shields = shields);
    }

    fn aim(&self, view: &View<'_>, _from: Index, step: &mut Move) {
        let is_food = view.board.get(step.entry) == Cell::Food;
        if is_food && view.world.thing(step.entry).is_some_and(|food| is_on(food.shields, step.heading.opposite())) {
            step.touch = Touch::Kill(Cause::Shield);
        }
    }

    /// A food that has moved, or that something solid has come to, may need other shields.
    fn after_step(&self, editor: &mut Editor<'_>) {
        for food in editor.world().cells_of(Cell::Food) {
            if editor.world().thing(food).is_some_and(|thing| !has_way_in(editor.world(), food, thing.shields)) {
                self.ripened(editor, food, 0);
            }
        }
    }
}

fn is_on(shields: u8, side: Direction) -> bool {
    shields >> side as u8 & 1 == 1
}

/// Whether some side with no shield has a cell before it that can be entered from elsewhere.
fn has_way_in(world: &World, food: Index, shields: u8) -> bool {
    Direction::ALL.into_iter().any(|side| {
        let Some(porch) = world.board().neighbour(food, side).filter(|_| world.is_open(food, side)) else {
            return false;
        };
        !is_on(shields, side) && [0, 1, 3].into_iter().any(|quarters| world.is_open(porch, side.turned(quarters)))
    })
}
