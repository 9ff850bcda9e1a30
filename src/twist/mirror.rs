//! Mirror: each snake has a twin that lies opposite it, through the centre, and makes the opposite of each move.

use crate::board::{Index, Touch};
use crate::outcome::Cause;
use crate::twist_set::Trait;
use crate::world::{Move, Twist, View};

pub(super) struct Mirror;

impl Twist for Mirror {
    fn aim(&self, view: &View<'_>, from: Index, step: &mut Move) {
        let board = view.board;
        let to = board.opposite(step.to);
        let heading = step.heading.opposite();
        let twins_step = Move { heading, entry: to, to, onward: heading, touch: board.get(to).touch(), ..*step };
        let twins_view = View { twists: view.twists.before(Trait::AddsTwin), ..*view };
        step.touch = match (step.touch, twins_view.judge(board.opposite(from), twins_step)) {
            (Touch::Kill(cause), _) | (_, Err(cause)) => Touch::Kill(cause),
            _ if to == step.to => Touch::Kill(Cause::Body),
            (Touch::Feed | Touch::Snake, _) | (_, Ok(Move { touch: Touch::Pass, .. })) => step.touch,
            (_, Ok(twins_step)) => twins_step.touch,
        };
    }
}
