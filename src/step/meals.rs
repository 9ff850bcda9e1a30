//! The stages that take food off the board, and put it on.

use super::Intent;
use crate::board::{Cell, Touch};
use crate::contest::meadow;
use crate::event::Event;
use crate::outcome::{Ending, Finish};
use crate::rules::Rules;
use crate::world::{Editor, Move};

/// Gives each head what it found on its new cell.
///
/// Every meal is counted before any food goes, since two heads may have taken the two foods of one pair.
pub(super) fn eat(editor: &mut Editor<'_>, intents: &[Intent]) {
    let twists = editor.world().hooks();
    let first_event = editor.events().len();
    for (seat, intent) in intents.iter().enumerate() {
        let Intent::Moving(step @ Move { touch: Touch::Feed | Touch::Twist, .. }) = *intent else { continue };
        let [own, image] = editor.world().images(step.to);
        for cell in [Some(own), (image != own).then_some(image)].into_iter().flatten() {
            if editor.world().foods().contains(&cell) {
                let eater = editor.contestant(seat);
                // The meadow scores length instead.
                let usual = u32::from(!editor.rules().is_meadow());
                let points =
                    twists.clone().fold(usual, |points, twist| twist.food_points(editor.rules(), eater, points));
                editor.eat_food(seat, cell, points);
            } else {
                for twist in twists.clone() {
                    twist.entered(editor, seat, cell);
                }
            }
        }
    }
    let mut eaters = [false; Rules::MOST_SEATS];
    for place in first_event..editor.events().len() {
        if let Event::Ate { seat, cell, kind: Cell::Food, .. } = editor.events()[place] {
            editor.remove_group(cell);
            eaters[seat] = true;
        }
    }
    for twist in twists {
        for seat in (0..intents.len()).filter(|&seat| eaters[seat]) {
            twist.ate(editor, seat);
        }
    }
}

/// Deals ordinary food as far as there is room. A lone snake has won if that leaves it none at all.
pub(super) fn restock(editor: &mut Editor<'_>) {
    if editor.rules().is_meadow() {
        return meadow::sow(editor);
    }
    while editor.world().stock() < editor.rules().foods() && !editor.world().is_over() {
        for twist in editor.world().hooks() {
            if editor.world().board().empty_count() == 0 {
                twist.make_room(editor);
            }
        }
        if editor.deal_food() {
            continue;
        }
        if editor.world().stock() == 0 && editor.rules().contest.is_none() {
            editor.end(0, Ending::Full);
            editor.end_game(Finish::Full);
        }
        return;
    }
}
