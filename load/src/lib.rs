//! Players that play real games on a server on this machine, for its tests and benchmarks.

mod filler;
mod line;
mod player;
mod steering;
mod traffic;

pub use filler::Filler;
pub use line::{Socket, dial, loopback_address, socket_config};
pub use player::{OnMessage, PULSE, Plan, Player};
pub use steering::press_delay;
pub use traffic::{Flow, Traffic};
