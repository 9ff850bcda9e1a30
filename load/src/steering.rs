//! Steering that looks one cell ahead, so that thousands of players fit on a core.

use std::time::Duration;

use rand::seq::IteratorRandom;
use snake_universe::{Direction, Game};

/// With the turns that are forced, this comes to about two a second.
const WHIMS_PER_SECOND: f64 = 1.9;
/// A key in the rest of a step might be too late for the next.
const PRESSING_SHARE: f64 = 0.7;

/// The key to press before that game's next step, if any.
pub fn choose_key(game: &Game, seat: usize) -> Option<Direction> {
    let own = game.contestants().get(seat).filter(|own| own.is_playing() && !game.is_over())?;
    let (view, heading) = (game.view_of(seat), own.snake.heading());
    let has_whim = rand::random::<f64>() < WHIMS_PER_SECOND * f64::from(game.interval()) / 1000.0;
    if !has_whim && view.target(heading).is_ok() {
        return None;
    }
    let sides = Direction::ALL.into_iter().filter(|&way| way != heading && way != heading.opposite());
    let way = sides.filter(|&way| view.target(way).is_ok()).choose(&mut rand::rng())?;
    Some(if own.dizzy > 0 { way.opposite() } else { way })
}

/// How long after a step a key comes. Keys that all came at once would flatter a server, which would wake less often.
pub fn press_delay(step: Duration) -> Duration {
    step.mul_f64(rand::random_range(0.0..PRESSING_SHARE))
}
