//! What the reports have in common.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use snake_load::{Flow, Traffic};
use snake_universe::net::Refusal;

/// Messages and bytes a second: each way, and by kind.
pub fn rates(traffic: Traffic, seconds: f64) -> Value {
    let kinds = Traffic::default().plus(1.0 / seconds, traffic);
    let sum = |one: Flow, other: Flow| Flow { messages: one.messages + other.messages, bytes: one.bytes + other.bytes };
    json!({ "sent": sum(kinds.heartbeats, kinds.turns), "received": sum(kinds.echoes, kinds.steps), "kinds": kinds })
}

pub fn count_by_reason(refusals: impl IntoIterator<Item = Refusal>) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for refusal in refusals {
        *counts.entry(format!("{refusal:?}")).or_default() += 1;
    }
    counts
}
