//! One snake's step, played ahead of the others' for a player whose rivals are on other devices.
//!
//! It guesses nothing of the rivals: each stays where it was last known to be, less the tail that it must have left
//! since. So no food is dealt, nobody dies and nothing ends.

use super::{Intent, advance, after_step, eat};
use crate::board::{Cell, Direction};
use crate::contest;
use crate::event::Event;
use crate::rules::Rules;
use crate::world::{Editor, Presence, View, World};

/// Returns false, and changes nothing, if the snake would crash.
pub(crate) fn play(rules: &Rules, world: &mut World, events: &mut Vec<Event>, seat: usize, wanted: Direction) -> bool {
    let intents = &mut [Intent::Idle; Rules::MOST_SEATS][..rules.snakes()];
    let own = &world.contestants()[seat];
    if own.is_playing() {
        // A rival's tail then stays only for a food straight ahead of it, and not for any that it might turn to.
        let headings = Vec::from_iter(world.contestants().iter().map(|one| Some(one.snake.heading())));
        let view = View { headings: Some(&headings), ..world.view(rules, seat) };
        match view.aim(own.snake.head(), own.resolve(wanted)) {
            Ok(step) => intents[seat] = Intent::Moving(step),
            Err(_) if view.is_spared() => {}
            Err(_) => return false,
        }
    }
    let editor = &mut Editor::new(rules, world, events);
    editor.count_step();
    for rival in (0..rules.snakes()).filter(|&other| other != seat) {
        draw_in_tail(editor, rival);
    }
    advance(editor, intents);
    eat(editor, intents);
    after_step(editor);
    take_back_chance(editor);
    if let Some(contest) = rules.contest() {
        contest::go_on(editor, contest);
    }
    editor.aim_warps();
    events.retain(|event| !matches!(event, Event::StoneRaised { .. }));
    true
}

fn draw_in_tail(editor: &mut Editor<'_>, seat: usize) {
    let rival = &editor.world().contestants()[seat];
    match rival.snake.length() {
        _ if !rival.is_on_board() => {}
        1 => editor.lift(seat, Presence::Out),
        length => editor.cut(seat, length - 1),
    }
}

/// Where these land depends on where every snake is, so they would be shown in the wrong place.
fn take_back_chance(editor: &mut Editor<'_>) {
    let by_chance = editor.events().iter().filter_map(|event| match *event {
        Event::StoneRaised { cell }
        | Event::Appeared { cell, kind: Cell::Mine | Cell::Red | Cell::Gold | Cell::Colour } => Some(cell),
        _ => None,
    });
    for cell in Vec::from_iter(by_chance) {
        editor.remove(cell);
    }
}
