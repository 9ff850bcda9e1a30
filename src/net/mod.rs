//! Playing together: a [`Room`] on a server, a [`Client`] on each device, and the messages between them.
//!
//! Neither end has a socket or a clock. Bytes and the time go in, and bytes come out, so a test can play whole rooms
//! over a network of its own making. `docs/netcode.md` explains the design.
//!
//! ```
//! use snake_universe::net::{Client, Code, Hello, Look, Output, Room, Wish};
//!
//! let mut client = Client::new([7; 16], Look::new("Mei", "koi"), Wish::New(Box::default()));
//! client.connect(0.0);
//! let hello = Hello::decode(&client.take_outgoing()[0])?;
//!
//! let mut room = Room::for_friends(Code::from_entropy(1), 2);
//! room.join(1, &hello, 20)?;
//! room.poll(20);
//! for output in room.take_output() {
//!     if let Output::Send(_, bytes) = output {
//!         client.receive(&bytes, 40.0)?;
//!     }
//! }
//! assert_eq!(client.roster().members[0].look.name, "Mei");
//! # Ok::<(), snake_universe::net::Refusal>(())
//! ```

mod client;
mod code;
mod dashes;
mod look;
mod message;
mod refusal;
mod room;
mod roster;
mod setup;

pub use client::{Advance, Client, Line, RaceView, Round, SharedView};
pub use code::Code;
pub use look::Look;
pub use message::{Hello, MOST_MESSAGE_BYTES, Request, Secret, ToClient, ToServer, VERSION, Wish};
pub use refusal::{Objection, Refusal};
pub use room::{ConnectionId, Counts, Output, Room, SavedRoom};
pub use roster::{Member, MemberId, Phase, Roster, Seat};
pub use setup::{Computer, Format, Setup};

/// A time on a room's clock, which may begin anywhere.
pub type Ms = u64;

/// The playing time that each board of a race has.
pub const RACE_MS: Ms = 120_000;

/// How many fixed cheers there are. Their words are each client's own.
pub const CHEERS: u8 = 5;

/// Each of the three beats before a round.
const COUNT_MS: Ms = 650;
