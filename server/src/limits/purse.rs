//! The rate at which an address may use the API. A request's cost is known only once it has been served, and governor's
//! limiters cannot be overdrawn.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::household;

/// Each address's points for one kind of request.
pub struct Purse {
    /// When each will have got back all that it has spent.
    full_at: Mutex<HashMap<IpAddr, Instant>>,
    at_once: u32,
    refill: Duration,
}

impl Purse {
    pub fn new((at_once, refill): (u32, Duration)) -> Self {
        Self { full_at: Mutex::default(), at_once, refill }
    }

    /// The error is how long it must wait for its next point.
    pub fn check(&self, address: IpAddr) -> Result<(), Duration> {
        let full_at = self.full_at.lock().unwrap().get(&household(address)).copied();
        let spent = full_at.map_or(Duration::ZERO, |full_at| full_at.saturating_duration_since(Instant::now()));
        spent.checked_sub(self.refill * self.at_once).map_or(Ok(()), Err)
    }

    /// Takes a point for a request.
    pub fn admit(&self, address: IpAddr) -> Result<(), Duration> {
        self.check(address).map(|()| self.charge(address, 1))
    }

    pub fn charge(&self, address: IpAddr, points: u32) {
        let (now, mut all) = (Instant::now(), self.full_at.lock().unwrap());
        let full_at = all.entry(household(address)).or_insert(now);
        *full_at = now.max(*full_at) + self.refill * points;
    }

    pub fn tidy(&self) {
        self.full_at.lock().unwrap().retain(|_, full_at| *full_at > Instant::now());
    }
}
