//! What Prometheus is told.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use snake_universe::net::{Counts, Refusal};

const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Default)]
pub struct Metrics {
    pub rooms: Gauge,
    pub players: Gauge,
    pub connections: Gauge,
    pub unsaved_rooms: Gauge,
    pub computers_work: Gauge,
    pub busy: Gauge<f64, AtomicU64>,
    pub database_failures: Counter,
    pub checking_seconds: Counter<f64, AtomicU64>,
    steps: Counter,
    late_steps: Counter,
    turns: Counter,
    late_turns: Counter,
    wrong_checksums: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
    api_refusals: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    /// Adds what has happened in one room between the two.
    pub fn count(&self, before: Counts, after: Counts) {
        self.steps.inc_by(after.steps - before.steps);
        self.late_steps.inc_by(after.late_steps - before.late_steps);
        self.turns.inc_by(after.turns - before.turns);
        self.late_turns.inc_by(after.late_turns - before.late_turns);
        self.wrong_checksums.inc_by(after.wrong_checksums - before.wrong_checksums);
    }

    pub fn count_refusal(&self, refusal: Refusal) {
        self.refusals.get_or_create(&[("reason", format!("{refusal:?}"))]).inc();
    }

    pub fn count_api_refusal(&self, reason: &'static str) {
        self.api_refusals.get_or_create(&[("reason", reason)]).inc();
    }

    pub fn router(&self) -> Router {
        let mut registry = Registry::with_prefix("snake");
        for (name, help, gauge) in [
            ("rooms", "Rooms that this node runs", &self.rooms),
            ("players", "Members who are connected to those rooms", &self.players),
            ("connections", "WebSockets that players and other nodes have open to this node", &self.connections),
            ("unsaved_rooms", "Rooms whose latest change is not yet in the database", &self.unsaved_rooms),
            ("computers_work", "Microseconds of each second set aside for computer snakes", &self.computers_work),
        ] {
            registry.register(name, help, gauge.clone());
        }
        for (name, help, counter) in [
            ("steps", "Steps played", &self.steps),
            ("late_steps", "Steps played 10 ms or more after their time", &self.late_steps),
            ("turns", "Turns on shared boards", &self.turns),
            ("late_turns", "Turns that came after their step", &self.late_turns),
            ("wrong_checksums", "Times that a client's game differed from the server's", &self.wrong_checksums),
            ("database_failures", "Statements that failed or took too long", &self.database_failures),
        ] {
            registry.register(name, help, counter.clone());
        }
        registry.register("busy_ratio", "How much of its threads' time this node has lately used", self.busy.clone());
        registry.register("refusals", "Connections that were ended with a reason", self.refusals.clone());
        registry.register("api_refusals", "Requests to the API that were refused", self.api_refusals.clone());
        registry.register(
            "checking_seconds",
            "Time spent on checking replays and mazes",
            self.checking_seconds.clone(),
        );

        let registry = Arc::new(registry);
        let report = move || {
            let mut text = String::new();
            encode(&mut text, &registry).expect("a string takes any text");
            std::future::ready(([(header::CONTENT_TYPE, CONTENT_TYPE)], text))
        };
        Router::new().route("/metrics", get(report))
    }
}
