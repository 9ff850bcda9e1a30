//! How much one address may try. A school is one address, so each limit is far above what a class needs.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use snake_universe::net::Refusal;

pub const MOST_LINES: u32 = 2_000;
pub const WRONG_CODES_AT_ONCE: u32 = 100;
const NEW_ROOMS_AT_ONCE: u32 = 200;
/// After those, one more of each is allowed this often.
const REFILL: Duration = Duration::from_secs(2);
/// An address that is out of guesses may try no code for this long.
const BAR: Duration = Duration::from_secs(30);
const TIDY_EVERY: Duration = Duration::from_secs(60);

pub struct Limits {
    wrong_codes: DefaultKeyedRateLimiter<IpAddr>,
    /// When each address that is out of guesses may try a code again. A limiter cannot be asked without being charged.
    barred_until: Mutex<HashMap<IpAddr, Instant>>,
    new_rooms: DefaultKeyedRateLimiter<IpAddr>,
    lines: Mutex<HashMap<IpAddr, u32>>,
}

/// One of an address's connections.
pub struct Line<'a> {
    limits: &'a Limits,
    household: IpAddr,
}

impl Drop for Line<'_> {
    fn drop(&mut self) {
        self.limits.lines.lock().unwrap().entry(self.household).and_modify(|lines| *lines -= 1);
    }
}

fn limiter(at_once: u32) -> DefaultKeyedRateLimiter<IpAddr> {
    let quota = Quota::with_period(REFILL).zip(NonZeroU32::new(at_once)).map(|(quota, burst)| quota.allow_burst(burst));
    RateLimiter::keyed(quota.expect("neither is zero"))
}

/// One household has a whole IPv6 /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

fn allow(is_within: bool) -> Result<(), Refusal> {
    if is_within { Ok(()) } else { Err(Refusal::TooManyTries) }
}

impl Limits {
    pub fn new() -> Self {
        Self {
            wrong_codes: limiter(WRONG_CODES_AT_ONCE),
            barred_until: Mutex::default(),
            new_rooms: limiter(NEW_ROOMS_AT_ONCE),
            lines: Mutex::default(),
        }
    }

    pub fn open_line(&self, address: IpAddr) -> Result<Line<'_>, Refusal> {
        let mut lines = self.lines.lock().unwrap();
        let lines = lines.entry(household(address)).or_default();
        allow(*lines < MOST_LINES)?;
        *lines += 1;
        Ok(Line { limits: self, household: household(address) })
    }

    pub fn check_may_guess(&self, address: IpAddr) -> Result<(), Refusal> {
        allow(self.barred_until.lock().unwrap().get(&household(address)).is_none_or(|&until| until <= Instant::now()))
    }

    pub fn note_wrong_code(&self, address: IpAddr) {
        if self.wrong_codes.check_key(&household(address)).is_err() {
            self.barred_until.lock().unwrap().insert(household(address), Instant::now() + BAR);
        }
    }

    pub fn check_may_make_room(&self, address: IpAddr) -> Result<(), Refusal> {
        allow(self.new_rooms.check_key(&household(address)).is_ok())
    }

    /// Forgets the addresses that have nothing counted against them any longer.
    pub async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            self.wrong_codes.retain_recent();
            self.new_rooms.retain_recent();
            self.barred_until.lock().unwrap().retain(|_, until| *until > Instant::now());
            self.lines.lock().unwrap().retain(|_, lines| *lines > 0);
        }
    }
}
