//! Works a run out from its replay, on threads that play no rooms.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use snake_universe::{Deal, Match, Player, PlayerKind, Replay, Run};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::fault::Fault;
use crate::hub::Hub;

/// About an hour of brisk play, and it keeps a full table within a few megabytes.
pub const LONGEST_REPLAY: usize = 32_000;
const MOST_WAIT: Duration = Duration::from_secs(3);
const BYTES_FOR_A_POINT: usize = 500;
const TIME_FOR_A_POINT: Duration = Duration::from_millis(5);

/// A permit for each check that may run at once.
pub struct Checkers(pub Arc<Semaphore>);

impl Checkers {
    /// At least two, since one address can hold one.
    pub fn new() -> Self {
        Self(Arc::new(Semaphore::new((Handle::current().metrics().num_workers() / 2).max(2))))
    }
}

/// A game of one snake that had no help.
pub struct Checked {
    pub run: Run,
    /// Zero for none.
    pub goal: u32,
    /// Its rules and seed, as a replay with no steps.
    pub deal: String,
    /// Written afresh, so that no name in it and no text after it is ever passed on.
    pub replay: String,
}

/// The address pays for the text's length and for the time taken, even if it hangs up.
pub async fn in_background<Found: Send + 'static>(
    hub: &Arc<Hub>,
    address: IpAddr,
    text: String,
    examine: impl FnOnce(&str) -> Result<Found, Fault> + Send + 'static,
) -> Result<Found, Fault> {
    let account = hub.limits.account(address);
    let turn = async {
        let own = Arc::clone(&account.checks).acquire_owned().await;
        (own, Arc::clone(&hub.checkers.0).acquire_owned().await)
    };
    let permits = timeout(MOST_WAIT, turn).await.or(Err(Fault::Busy))?;
    hub.limits.writing.check(address).map_err(Fault::TooOften)?;
    let hub = Arc::clone(hub);
    let examining = spawn_blocking(move || {
        let (_held, began) = ((account, permits), Instant::now());
        let found = examine(&text);
        let points = text.len() / BYTES_FOR_A_POINT + began.elapsed().div_duration_f64(TIME_FOR_A_POINT) as usize;
        hub.limits.writing.charge(address, points as u32);
        hub.rooms.metrics.checking_seconds.inc_by(began.elapsed().as_secs_f64());
        found
    });
    examining.await.or(Err(Fault::Busy))?
}

/// With a `deal`, any other is refused before a step is played.
pub async fn check(hub: &Arc<Hub>, address: IpAddr, replay: String, deal: Option<String>) -> Result<Checked, Fault> {
    if replay.len() > LONGEST_REPLAY {
        return Err(Fault::ReplayTooLong);
    }
    in_background(hub, address, replay, move |replay| play_through(replay, deal.as_deref())).await
}

fn play_through(text: &str, deal: Option<&str>) -> Result<Checked, Fault> {
    let (rules, seed) = Replay::deal_of(deal.unwrap_or(text))?;
    // A replay holds every seat's moves, so a forger could steer the rivals too.
    if rules.snakes() > 1 {
        return Err(Fault::SeveralSnakes);
    }
    let replay = Replay::verify(text, Deal { rules: Some(&rules), seed: Some(seed) })?;
    let mut played = Match::resume(&replay, replay.steps());
    if played.run().was_helped() || played.player(0).kind() != PlayerKind::Person {
        return Err(Fault::Helped);
    }
    played.set_player(0, Player::default());
    let goal = rules.goal();
    Ok(Checked { run: replay.run(), goal, deal: Match::new(rules, seed).replay()?, replay: played.replay()? })
}
