//! A room's client as JavaScript sees it. Only `www/game/online/` calls it, and `client.js` there has its types.

use serde::Serialize;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use super::{Universe, input};
use crate::net::{Client, Code, Computer, MemberId, RACE_MS, Refusal, Request, Roster, Round, Seat, Setup, Wish};
use crate::{Controller, Level, Match, Player};

/// One device's part in a room. `net::Client` explains its members.
///
/// It is for this package's own scripts, and may change in any release.
#[wasm_bindgen(skip_typescript)]
pub struct RoomClient(Client);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RoomInfo<'a> {
    code: Option<String>,
    site: Option<&'a str>,
    member: Option<MemberId>,
    setup: &'a Setup,
    roster: &'a Roster,
    /// Those that would play beside the members who have a seat.
    computers: Vec<Computer>,
    round: Option<u32>,
    seats: &'a [Seat],
    seat: Option<usize>,
    /// Only a race has it.
    race_ms: Option<u64>,
}

fn plain(value: &impl Serialize) -> JsValue {
    to_value(value).expect("these are all plain data")
}

fn copy_of(record: Match) -> Universe {
    Universe::playing(Controller::by_hand(record))
}

/// A host's maze may be in any format, with comments that would count against a room's limit.
fn tidy_maze(setup: &mut Setup) {
    if let Some(Ok(level)) = setup.level.as_deref().map(Level::parse) {
        setup.level = Some(level.text());
    }
}

#[wasm_bindgen]
impl RoomClient {
    #[wasm_bindgen(constructor)]
    pub fn new(secret: JsValue, look: JsValue, wish: JsValue) -> Result<RoomClient, JsValue> {
        let mut wish = from_value(wish)?;
        if let Wish::New(setup) = &mut wish {
            tidy_maze(setup);
        }
        Ok(Self(Client::new(from_value(secret)?, from_value(look)?, wish)))
    }

    /// The name of the refusal that a close code stands for, if it does.
    pub fn refusal_of(close_code: u16) -> JsValue {
        plain(&Refusal::from_close_code(close_code))
    }

    pub fn connect(&mut self, now: f64) {
        self.0.connect(now);
    }

    pub fn disconnect(&mut self) {
        self.0.disconnect();
    }

    pub fn poll(&mut self, now: f64) -> bool {
        self.0.poll(now)
    }

    /// Returns whether the message could be read.
    pub fn receive(&mut self, bytes: &[u8], now: f64) -> bool {
        self.0.receive(bytes, now).is_ok()
    }

    pub fn take_outgoing(&mut self) -> Vec<js_sys::Uint8Array> {
        self.0.take_outgoing().iter().map(|bytes| bytes.as_slice().into()).collect()
    }

    pub fn request(&mut self, request: JsValue) -> Result<(), JsValue> {
        let mut request = from_value(request)?;
        if let Request::Choose(setup) = &mut request {
            tidy_maze(setup);
        }
        self.0.request(request);
        Ok(())
    }

    pub fn turn(&mut self, direction: JsValue, now: f64) -> Result<bool, JsValue> {
        Ok(self.0.turn(input::direction(&direction)?, now))
    }

    pub fn dash(&mut self, is_held: bool, now: f64) -> bool {
        self.0.dash(is_held, now)
    }

    pub fn drop_turns(&mut self, now: f64) {
        self.0.drop_turns(now);
    }

    pub fn advance(&mut self, now: f64) -> JsValue {
        plain(&self.0.advance(now))
    }

    pub fn catch_up(&mut self, now: f64) -> JsValue {
        plain(&self.0.catch_up(now))
    }

    pub fn count(&self, now: f64) -> u32 {
        self.0.count(now)
    }

    pub fn is_held(&self, now: f64) -> bool {
        self.0.is_held(now)
    }

    pub fn line(&self, now: f64) -> JsValue {
        plain(&self.0.line(now))
    }

    pub fn starts_in_ms(&self, now: f64) -> Option<f64> {
        self.0.starts_in_ms(now)
    }

    pub fn changes(&self) -> Vec<u32> {
        self.0.changes().into()
    }

    pub fn take_cheers(&mut self) -> JsValue {
        plain(&self.0.take_cheers())
    }

    pub fn take_objection(&mut self) -> JsValue {
        plain(&self.0.take_objection())
    }

    pub fn doubtful_cells(&self) -> JsValue {
        plain(&self.0.doubtful_cells())
    }

    /// All that it knows of the room, apart from the boards.
    pub fn room(&self) -> JsValue {
        let client = &self.0;
        let seated = client.roster().members.iter().filter(|member| member.seat.is_some()).count();
        plain(&RoomInfo {
            code: client.code().and_then(|code| code.parse().ok()).map(|code: Code| code.to_string()),
            site: client.site(),
            member: client.member(),
            setup: client.setup(),
            roster: client.roster(),
            computers: client.setup().computers_beside(seated),
            round: client.round_number(),
            seats: client.seats(),
            seat: client.seat(),
            race_ms: matches!(client.round(), Some(Round::Race(_))).then_some(RACE_MS),
        })
    }

    /// A copy of each board, as far as the server has confirmed it.
    pub fn confirmed(&self) -> Vec<Universe> {
        match self.0.round() {
            Some(Round::Shared(view)) => vec![copy_of(view.confirmed().clone())],
            Some(Round::Race(race)) => race.confirmed().cloned().map(copy_of).collect(),
            None => Vec::new(),
        }
    }

    /// A shared board's replay with its people under those names, by seat. The room knows only the chosen ones.
    pub fn replay_with_names(&self, names: Vec<String>) -> Option<String> {
        let Some(Round::Shared(view)) = self.0.round() else { return None };
        let mut record = view.confirmed().clone();
        for (place, (seat, name)) in self.0.seats().iter().zip(names).enumerate() {
            if seat.computer.is_none() {
                record.set_player(place, Player::person(&name));
            }
        }
        record.replay().ok()
    }

    /// A copy of the board on which the player's own snake runs ahead.
    pub fn predicted(&self) -> Option<Universe> {
        Some(copy_of(match self.0.round()? {
            Round::Shared(view) => Match::of(view.predicted().clone()),
            Round::Race(race) => race.steered()?.to_match(),
        }))
    }

    pub fn next_heading(&self) -> Option<u32> {
        let heading = match self.0.round()? {
            Round::Shared(view) => view.next_heading()?,
            Round::Race(race) => race.steered()?.next_heading(),
        };
        Some(heading as u32)
    }

    pub fn progress(&self, now: f64) -> Vec<f64> {
        match self.0.round() {
            Some(Round::Shared(view)) => view.progress(now).into(),
            Some(Round::Race(race)) => race.progress(now).into(),
            None => vec![1.0; 2],
        }
    }

    pub fn is_race_over(&self) -> bool {
        matches!(self.0.round(), Some(Round::Race(race)) if race.is_over())
    }
}
