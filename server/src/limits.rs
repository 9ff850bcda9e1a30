//! How much one address may try. A school is one address, so only wrong codes and new rooms count against it.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

pub const WRONG_CODES_AT_ONCE: u32 = 100;
const NEW_ROOMS_AT_ONCE: u32 = 200;
/// After those, one more of each is allowed this often.
const REFILL: Duration = Duration::from_secs(2);
/// An address that is out of guesses may try no code for this long.
const BAR: Duration = Duration::from_secs(30);

pub struct Limits {
    wrong_codes: DefaultKeyedRateLimiter<IpAddr>,
    /// When each address that is out of guesses may try a code again. A limiter cannot be asked without being charged.
    barred_until: Mutex<HashMap<IpAddr, Instant>>,
    new_rooms: DefaultKeyedRateLimiter<IpAddr>,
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

impl Limits {
    pub fn new() -> Self {
        Self {
            wrong_codes: limiter(WRONG_CODES_AT_ONCE),
            barred_until: Mutex::default(),
            new_rooms: limiter(NEW_ROOMS_AT_ONCE),
        }
    }

    pub fn may_guess(&self, address: IpAddr) -> bool {
        self.barred_until.lock().unwrap().get(&household(address)).is_none_or(|&until| until <= Instant::now())
    }

    pub fn note_wrong_code(&self, address: IpAddr) {
        if self.wrong_codes.check_key(&household(address)).is_err() {
            self.barred_until.lock().unwrap().insert(household(address), Instant::now() + BAR);
        }
    }

    pub fn may_make_room(&self, address: IpAddr) -> bool {
        self.new_rooms.check_key(&household(address)).is_ok()
    }

    /// Forgets the addresses that have nothing counted against them any longer.
    pub fn tidy(&self) {
        self.wrong_codes.retain_recent();
        self.new_rooms.retain_recent();
        self.barred_until.lock().unwrap().retain(|_, until| *until > Instant::now());
    }
}
