//! How twists put things on the board, and take them off.

use super::{Editor, Shelves, Thing, Twin, World, work};
use crate::board::{Cell, Index};
use crate::event::{Event, Shift};
use crate::rng::{Dice, Stream};

impl World {
    pub fn things(&self) -> &Shelves {
        &self.things
    }

    #[inline(always)]
    pub fn thing(&self, cell: Index) -> Option<&Thing> {
        self.things.get(cell)
    }

    /// The thing on a cell, if it is of that kind.
    pub fn thing_of(&self, cell: Index, kind: Cell) -> Option<&Thing> {
        self.thing(cell).filter(|thing| thing.kind == kind)
    }

    /// The cells of the things of that kind, oldest first.
    pub fn cells_of(&self, kind: Cell) -> Vec<Index> {
        self.things.of_kind(kind).map(|thing| thing.cell).collect()
    }

    /// What is left of all that was dealt with one food, oldest first.
    pub fn group(&self, group: u32) -> Vec<Thing> {
        self.things.of_meals().filter(|thing| thing.group == group).copied().collect()
    }

    /// The other food of a pair.
    pub fn twin_of(&self, cell: Index) -> Option<Index> {
        let group = self.thing(cell).filter(|thing| thing.twin.is_some())?.group;
        let twin =
            self.things.of_meals().find(|other| other.group == group && other.twin.is_some() && other.cell != cell);
        twin.map(|thing| thing.cell)
    }

    /// How many meals are on the board, ready or not.
    #[inline(always)]
    pub fn stock(&self) -> u32 {
        let mut stock = self.foods.len() as u32;
        for thing in self.things.of_meals() {
            stock += u32::from(matches!(thing.kind, Cell::Chest | Cell::Mark));
            stock -= u32::from(thing.twin == Some(Twin::Second));
        }
        stock
    }
}

impl Editor<'_> {
    /// The chance for one choice of a twist.
    pub fn twist_dice(&mut self) -> Dice {
        self.world.twist_draws = self.world.twist_draws.wrapping_add(1);
        self.dice(Stream::Twist, self.world.twist_draws)
    }

    /// Changes a thing's own fields, if the cell has one. Its cell and its kind are not among them.
    pub fn edit(&mut self, cell: Index, change: &dyn Fn(&mut Thing)) {
        if let Some(thing) = self.world.things.get_mut(cell) {
            change(thing);
        }
    }

    /// Puts a thing on a cell that is empty, or under a snake in the place of whatever was hidden there.
    pub fn add(&mut self, thing: Thing) {
        self.unshelve(thing.cell);
        self.world.things.insert(thing);
        self.world.unsettle(thing.cell, thing.kind);
        if self.world.board.get(thing.cell) == Cell::Empty {
            self.put(thing.cell, thing.kind);
        }
    }

    /// Takes a thing off the board, or from under a snake.
    pub fn remove(&mut self, cell: Index) {
        if !matches!(self.world.board.get(cell), Cell::Empty | Cell::Head | Cell::Body) {
            self.clear(cell);
        }
        self.forget(cell);
    }

    pub fn remove_all(&mut self, kind: Cell) {
        for cell in self.world.cells_of(kind) {
            self.remove(cell);
        }
    }

    pub(super) fn forget(&mut self, cell: Index) {
        // The food that a dead snake leaves is no thing.
        if self.unshelve(cell).is_none_or(|thing| thing.kind == Cell::Food) {
            self.count_work(self.world.foods.len() as u64 / 4);
            self.world.foods.retain(|&food| food != cell);
        }
    }

    fn unshelve(&mut self, cell: Index) -> Option<Thing> {
        self.count_work(work::CHANGED_THING);
        self.world.things.remove(cell).inspect(|thing| self.world.unsettle(cell, thing.kind))
    }

    /// Takes away a thing and all that was dealt with it.
    pub fn remove_group(&mut self, cell: Index) {
        let group = self.world.thing(cell).map_or(0, |thing| thing.group);
        self.remove(cell);
        if group != 0 {
            for member in self.world.group(group) {
                self.remove(member.cell);
            }
        }
    }

    /// Turns a thing into another kind where it lies.
    pub fn turn_into(&mut self, cell: Index, kind: Cell) {
        let Some(&thing) = self.world.thing(cell) else { return };
        self.remove(cell);
        self.add(Thing { kind, ..thing });
    }

    /// Moves a thing to an empty cell. Its old one may already hold the head that pushed it.
    pub fn shift(&mut self, from: Index, to: Index, how: Shift) {
        let Some(&Thing { kind, .. }) = self.world.thing(from) else { return };
        if self.world.board.get(from) == kind {
            self.world.board.set(from, Cell::Empty);
        }
        self.world.board.set(to, kind);
        self.world.things.shift(from, to);
        self.count_work(work::CHANGED_THING + self.world.foods.len() as u64 / 4);
        for food in self.world.foods.iter_mut().filter(|food| **food == from) {
            *food = to;
        }
        self.events.push(Event::Shifted { cell: to, from, how });
    }

    /// Shows the things that no snake covers any longer.
    pub fn uncover(&mut self) {
        if self.world.bared.is_empty() {
            return;
        }
        let bared = self.world.things.on_cells(&self.world.bared);
        self.world.bared.clear();
        self.count_work(work::CHANGED_THING * bared.len() as u64);
        for Thing { cell, kind, .. } in bared {
            if self.world.board.get(cell) == Cell::Empty {
                self.put(cell, kind);
            }
        }
    }

    /// Lets the twists work on a food that has just been dealt.
    pub fn run_dealt_hooks(&mut self, food: Index) {
        let group = self.world.things.of_meals().map(|thing| thing.group).max().unwrap_or(0) + 1;
        self.world.things.insert(Thing::new(food, Cell::Food, group));
        for twist in self.world.hooks() {
            twist.dealt(self, food, group);
        }
        if let Some(ready) = self.world.group(group).iter().find(|thing| thing.kind == Cell::Food) {
            self.ripen(ready.cell);
        }
    }

    /// Makes a thing ready to eat, as a chest that opens.
    pub fn ripen(&mut self, cell: Index) {
        let Some(&Thing { kind, group, .. }) = self.world.thing(cell) else { return };
        if kind != Cell::Food {
            self.turn_into(cell, Cell::Food);
        }
        for twist in self.world.hooks() {
            let foods = self.world.things.of_kind(Cell::Food).filter(|thing| thing.group == group);
            for food in foods.map(|thing| thing.cell).collect::<Vec<_>>() {
                twist.ripened(self, food, group);
            }
        }
    }
}
