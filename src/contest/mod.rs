//! What only games of several snakes have: a fair first deal, a winner, and what becomes of the dead.
//!
//! Nothing here looks at a seat's number, so swapping two seats swaps their fates.

mod arena;
mod duel;
mod first_food;
mod forfeit;
pub(crate) mod meadow;
mod returns;
mod standings;
#[cfg(test)]
mod tests;

pub(crate) use first_food::deal_fairly;
pub(crate) use forfeit::forfeit;
pub(crate) use standings::outcome;

use crate::outcome::{Cause, Ending, Finish};
use crate::rules::Contest;
use crate::world::{Contestant, Editor};

/// Ends a game that is decided, with its crash still on the board, and readies any other for its next step.
#[inline(never)]
pub(crate) fn judge(editor: &mut Editor<'_>, contest: Contest) {
    let goal = editor.rules().goal();
    let has_met_goal = |one: &Contestant| goal != 0 && one.eaten >= goal;
    if contest == Contest::Arena {
        arena::reward_kills(editor);
    }
    let world = editor.world();
    match () {
        _ if contenders(editor) <= 1 => finish(editor, Finish::Elimination),
        _ if world.contestants().iter().any(has_met_goal) => finish(editor, Finish::Goal),
        _ if contest.time_limit().is_some_and(|last| world.steps() >= last) => finish(editor, Finish::Time),
        _ => go_on(editor, contest),
    }
}

/// Readies a game for its next step: the dead leave or come back, and rings close.
pub(crate) fn go_on(editor: &mut Editor<'_>, contest: Contest) {
    match contest {
        Contest::Duel => duel::go_on(editor),
        Contest::Arena => arena::RETURNS.go_on(editor),
        Contest::Meadow => meadow::RETURNS.go_on(editor),
    }
}

/// Whether a snake can still win. One that has crashed comes back if there is a clock.
fn is_contender(contest: Option<Contest>, contestant: &Contestant) -> bool {
    if contest.and_then(Contest::time_limit).is_some() {
        !contestant.has_forfeited()
    } else {
        contestant.exit.is_none()
    }
}

fn contenders(editor: &Editor<'_>) -> usize {
    editor.world().contestants().iter().filter(|one| is_contender(editor.rules().contest, one)).count()
}

/// Ends the game. A contender that has the first place to itself wins.
fn finish(editor: &mut Editor<'_>, finish: Finish) {
    editor.end_game(finish);
    let victory = match finish {
        Finish::Goal => Ending::Goal,
        Finish::Time => Ending::Points,
        Finish::Elimination | Finish::Full => Ending::Last,
    };
    let (rules, world) = (editor.rules(), editor.world());
    let winner = standings::sole_leader(rules, world, &standings::standings(rules, world));
    for seat in 0..editor.rules().snakes() {
        if winner == Some(seat) {
            editor.end(seat, victory);
        } else if editor.contestant(seat).is_playing() {
            editor.end(seat, Ending::Died(Cause::Time));
        }
    }
}
