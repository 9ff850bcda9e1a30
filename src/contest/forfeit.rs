//! Going out between two steps, with no crash.

use super::{contenders, finish, is_contender, meadow};
use crate::outcome::{Cause, Crash, Finish};
use crate::world::{Editor, Presence};

/// Puts those seats out for good, all at once, in a game that is not over. One that can no longer win stays as it is.
pub(crate) fn forfeit(editor: &mut Editor<'_>, seats: &[usize]) {
    let rules = editor.rules();
    for &seat in seats {
        let contestant = editor.contestant(seat);
        if is_contender(rules.contest, contestant) {
            editor.kill(seat, contestant.snake.heading(), Crash::of(Cause::Forfeit));
            // Forfeits in turn must leave the same board as those made at once, so even the last snake leaves it.
            editor.lift(seat, Presence::Out);
        }
    }
    if rules.is_meadow() {
        meadow::pass_crown(editor);
    }
    if contenders(editor) <= 1 {
        finish(editor, Finish::Elimination);
    }
}
