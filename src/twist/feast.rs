//! Feast: special foods that come and go, and cut or dye the snake that eats them.

use crate::board::{Cell, Index};
use crate::event::Event;
use crate::rng::Stream;
use crate::rules::{Feast, Rules};
use crate::world::{Contestant, Editor, FeastState, Special, Twist};

pub(super) struct SpecialFoods;

impl Twist for SpecialFoods {
    fn entered(&self, editor: &mut Editor<'_>, seat: usize, cell: Index) {
        let rules = editor.rules();
        let Some(feast) = rules.feast() else { return };
        let Some(special) = editor.twist_states().feast.special.take_if(|special| special.cell == cell) else { return };
        match special.kind {
            Cell::Red => {
                let length = editor.contestant(seat).snake.length();
                editor.note_meal(seat, cell, Cell::Red, feast.red_points);
                editor.cut(seat, length.saturating_sub(feast.red_cut).max(Feast::SHORTEST));
                editor.dye(seat, None);
            }
            Cell::Gold => {
                editor.note_meal(seat, cell, Cell::Gold, feast.gold_points);
                editor.cut(seat, rules.start_length());
                editor.dye(seat, None);
            }
            colour => {
                editor.note_meal(seat, cell, colour, feast.colour_points);
                editor.dye(seat, Some(special.dye));
            }
        }
    }

    fn vanished(&self, editor: &mut Editor<'_>, cell: Index) {
        editor.twist_states().feast.special.take_if(|special| special.cell == cell);
    }

    fn after_step(&self, editor: &mut Editor<'_>) {
        let Some(feast) = editor.rules().feast() else { return };
        if let Some(special) = &mut editor.twist_states().feast.special {
            special.steps_left -= 1;
            if special.steps_left == 0 {
                remove(editor);
            }
        } else if !editor.events().iter().any(is_special_meal) {
            // The wait begins on the step after one is eaten, as it does after one vanishes.
            wait_for_next(editor, feast);
        }
    }

    fn make_room(&self, editor: &mut Editor<'_>) {
        remove(editor);
    }

    fn food_points(&self, rules: &Rules, eater: &Contestant, points: u32) -> u32 {
        match rules.feast() {
            Some(feast) if eater.dye.is_some() => points * feast.dyed_food_points,
            _ => points,
        }
    }

    fn step_percent(&self, rules: &Rules, contestants: &[Contestant], _events: &[Event], percent: u32) -> u32 {
        match rules.feast() {
            Some(feast) if contestants.iter().any(is_dyed) => percent * feast.dyed_step_percent / 100,
            _ => percent,
        }
    }
}

fn is_dyed(contestant: &Contestant) -> bool {
    contestant.dye.is_some() && contestant.is_on_board()
}

fn is_special_meal(event: &Event) -> bool {
    matches!(event, Event::Ate { kind: Cell::Red | Cell::Gold | Cell::Colour, .. })
}

fn remove(editor: &mut Editor<'_>) {
    if let Some(special) = editor.twist_states().feast.special {
        editor.clear(special.cell);
    }
}

fn wait_for_next(editor: &mut Editor<'_>, feast: &Feast) {
    let FeastState { dealt, wait, .. } = editor.twist_states().feast;
    let steps =
        wait.unwrap_or_else(|| feast.min_wait + editor.dice(Stream::SpecialWait, dealt).below(feast.wait_spread));
    if steps > 1 {
        editor.twist_states().feast.wait = Some(steps - 1);
    } else {
        let special = deal(editor, feast, dealt);
        editor.twist_states().feast = FeastState { special, dealt: dealt.wrapping_add(1), wait: None };
    }
}

fn deal(editor: &mut Editor<'_>, feast: &Feast, nth: u32) -> Option<Special> {
    let mut dice = editor.dice(Stream::Special, nth);
    let kind = match dice.below(100) {
        roll if roll < feast.gold_percent => Cell::Gold,
        roll if roll < feast.gold_percent + feast.red_percent => Cell::Red,
        _ => Cell::Colour,
    };
    let dye = dice.below(Feast::DYES);
    let cell = editor.place(kind, &mut dice)?;
    Some(Special { cell, kind, dye, steps_left: feast.lifetime(editor.world().board()) })
}
