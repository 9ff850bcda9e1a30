//! When rooms start, and the stretch of time that is measured.

use std::time::Duration;

use clap::{Args, value_parser};
use serde_json::{Value, json};
use snake_load::Traffic;
use tokio::time::{Instant, sleep};

use crate::{MOST_SECONDS, report};

/// Rooms open at this rate, or more slowly if that would take under `LEAST_SPREAD`.
const ROOMS_PER_SECOND: f64 = 50.0;
const LEAST_SPREAD: Duration = Duration::from_secs(1);
/// Whoever reads the report can look at the server before all the connections close on it.
const LINGER: Duration = Duration::from_millis(500);

#[derive(Args)]
pub struct Window {
    /// How long to measure for, up to 3600. The line {"measuring":true} marks the start.
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=MOST_SECONDS))]
    seconds: u64,
    /// Seconds of play before that, up to 60.
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u64).range(..=60))]
    warm_up: u64,
}

/// How long that many rooms take to open.
pub fn spread(rooms: usize) -> Duration {
    Duration::from_secs_f64(rooms as f64 / ROOMS_PER_SECOND).max(LEAST_SPREAD)
}

/// A room opens at a random moment, so that rooms' steps are not in phase.
pub async fn wait_to_open(rooms: usize) {
    sleep(spread(rooms).mul_f64(rand::random())).await;
}

impl Window {
    /// Returns the rates at which that traffic grew.
    pub async fn measure(&self, traffic: impl Fn() -> Traffic) -> Value {
        sleep(Duration::from_secs(self.warm_up)).await;
        let (before, began) = (traffic(), Instant::now());
        println!("{}", json!({ "measuring": true }));
        sleep(Duration::from_secs(self.seconds)).await;
        report::rates(traffic().plus(-1.0, before), began.elapsed().as_secs_f64())
    }
}

pub async fn close_with(report: Value) {
    println!("{report}");
    sleep(LINGER).await;
}
