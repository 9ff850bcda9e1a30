//! Steering that looks one cell ahead, so that thousands of players fit on a core.

use std::time::Duration;

use rand::seq::IteratorRandom;
use snake_universe::net::{Client, Round, ToServer};
use snake_universe::{Direction, Game};
use tokio::time::Instant;

/// With the turns that are forced, this comes to about two a second.
const WHIMS_PER_SECOND: f64 = 1.9;
/// A key in the rest of a step might be too late for the next.
const PRESSING_SHARE: f64 = 0.7;

/// A key that is to come on a shared board.
#[derive(Clone, Copy)]
pub struct Press {
    pub at: Instant,
    pub key: Direction,
    round: u32,
    seat: u8,
    step: u32,
}

impl Press {
    /// What a client would send for it.
    pub fn message(self, now: f64) -> Vec<u8> {
        let Self { round, seat, step, key: heading, .. } = self;
        ToServer::Turn { sent: now as u64, round, seat, step, id: step as u8, heading }.encode()
    }
}

/// What that seat presses before the next step of that client's board, if anything.
pub fn press_on(client: &Client, seat: usize) -> Option<Press> {
    let Round::Shared(view) = client.round()? else { return None };
    let game = view.predicted();
    let key = choose_key(game, seat)?;
    let at = Instant::now() + press_delay(Duration::from_millis(game.interval().into()));
    Some(Press { at, key, round: client.round_number()?, seat: seat as u8, step: game.steps() as u32 + 1 })
}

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
