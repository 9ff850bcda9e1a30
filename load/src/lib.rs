//! Players that play real games on a server on this machine, for its tests and benchmarks.

mod line;
mod player;
mod steering;
mod traffic;

pub use line::{Socket, dial, loopback_address};
pub use player::{OnMessage, PULSE, Plan, Player};
pub use steering::press_delay;
pub use traffic::{Flow, Traffic};
