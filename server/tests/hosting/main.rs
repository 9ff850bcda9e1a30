//! The real program, stopped, killed and frozen, on a real SQLite, PostgreSQL and Caddy. Run it by `npm test -- hosting`.
//!
//! Their clocks cannot be held, so these tests wait for what they expect to see.

mod client;
mod cluster;
mod database;
mod friend;
mod guide;
mod lasting;
mod million;
mod node;
mod programs;
mod tables;
