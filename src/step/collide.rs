//! The stage that settles who crashes.

use super::Intent;
use crate::board::Direction;
use crate::outcome::{Cause, Crash};
use crate::rules::Rules;
use crate::twist_set::Trait;
use crate::world::Editor;

/// Settles the meetings of heads, and spares the snakes that cannot crash.
pub(super) fn collide(editor: &Editor<'_>, intents: &mut [Intent]) {
    if intents.len() > 1 {
        meet_heads(editor, intents);
    }
    if editor.world().twists().have(Trait::PreventsCrash) {
        spare(editor, intents);
    }
}

/// Kills the snakes that crash.
pub(super) fn fell(editor: &mut Editor<'_>, headings: &[Option<Direction>], intents: &[Intent]) {
    for (seat, intent) in intents.iter().enumerate() {
        if let (Intent::Crashing(crash), Some(heading)) = (*intent, headings[seat]) {
            editor.kill(seat, heading, crash);
        }
        // The tail of one that has crashed, now or in its dash, gives way to a head that was counting on that.
        let contestant = editor.contestant(seat);
        if !contestant.is_playing() && contestant.is_on_board() {
            let tails = editor.world().images(contestant.snake.tail());
            if intents.iter().any(|other| matches!(other, Intent::Moving(step) if tails.contains(&step.to))) {
                editor.give_way(seat);
            }
        }
    }
}

/// Of the heads that aim at one cell the longest lives. If the longest are equal, all die.
fn meet_heads(editor: &Editor<'_>, intents: &mut [Intent]) {
    let claims = &mut [None; Rules::MOST_SEATS][..intents.len()];
    for (seat, intent) in intents.iter().enumerate() {
        if let Intent::Moving(step) = intent {
            // A twin claims the opposite cell, so either of the two stands for both.
            let [cell, image] = editor.world().images(step.to);
            claims[seat] = Some((cell.min(image), editor.contestant(seat).snake.length()));
        }
    }
    let has_right = |seat: usize, cell| {
        let Some((_, length)) = claims[seat].filter(|&(to, _)| to == cell) else { return false };
        claims.iter().flatten().filter(|&&(to, other)| to == cell && other >= length).count() == 1
    };
    for (seat, intent) in intents.iter_mut().enumerate() {
        if let Some((cell, _)) = claims[seat]
            && !has_right(seat, cell)
        {
            let victor = (0..claims.len()).find(|&other| has_right(other, cell));
            *intent =
                Intent::Crashing(Crash { cause: Cause::Rival, by: victor.map(|seat| seat as u8), is_meeting: true });
        }
    }
}

/// Lets the snakes that would crash wait. A tail that stays for that makes any head that was following it wait too.
fn spare(editor: &Editor<'_>, intents: &mut [Intent]) {
    let world = editor.world();
    let is_tail = |seat: usize, cell| {
        world.images(cell).contains(&world.contestant(seat).snake.tail()) && world.covers(seat, cell)
    };
    for _ in 0..intents.len() {
        for seat in 0..intents.len() {
            let is_waiting = |other: usize| matches!(intents[other], Intent::Idle);
            if let Intent::Moving(step) = intents[seat]
                && (0..intents.len()).any(|other| is_waiting(other) && is_tail(other, step.to))
            {
                intents[seat] = Intent::Crashing(Crash::of(Cause::Rival));
            }
            if matches!(intents[seat], Intent::Crashing(_)) && world.view(editor.rules(), seat).is_spared() {
                intents[seat] = Intent::Idle;
            }
        }
    }
}
