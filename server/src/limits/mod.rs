//! How much one address may try. A school is one address, so each limit is far above what a class needs.

mod purse;

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::atomic::AtomicI64;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use snake_universe::net::Refusal;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use purse::Purse;

pub const MOST_LINES: usize = 2_000;
pub const MOST_ROOMS: usize = 500;
const LOOKUPS_AT_ONCE: usize = 16;
const TABLE_READS_AT_ONCE: usize = 2;
pub const WRONG_CODES_AT_ONCE: u32 = 100;
const NEW_ROOMS_AT_ONCE: u32 = 200;
/// After those, one more of each is allowed this often.
const REFILL: Duration = Duration::from_secs(2);
/// An address that is out of guesses may try no code for this long.
const BAR: Duration = Duration::from_secs(30);
/// What an address may spend on the API at once, and how often it gets a point back. `docs/challenges.md` has the prices.
pub const READING_POINTS: (u32, Duration) = (2_000, Duration::from_millis(20));
pub const WRITING_POINTS: (u32, Duration) = (2_000, Duration::from_millis(100));
const TIDY_EVERY: Duration = Duration::from_secs(60);

pub struct Limits {
    wrong_codes: DefaultKeyedRateLimiter<IpAddr>,
    /// When each address that is out of guesses may try a code again. A limiter cannot be asked without being charged.
    barred_until: Mutex<HashMap<IpAddr, Instant>>,
    new_rooms: DefaultKeyedRateLimiter<IpAddr>,
    accounts: Mutex<HashMap<IpAddr, Arc<Account>>>,
    pub reading: Purse,
    pub writing: Purse,
}

/// What one address holds at present.
pub struct Account {
    lines: Arc<Semaphore>,
    rooms: Arc<Semaphore>,
    /// A wrong code counts only once it has been looked up, so a burst of them must wait its turn.
    pub lookups: Semaphore,
    /// One at a time, so that its forgeries cannot hold every checker.
    pub checks: Arc<Semaphore>,
    /// A table is paid for once it has been read, so a burst of them must wait its turn too.
    pub table_reads: Semaphore,
    /// Of the computer snakes in its rooms.
    pub work: AtomicI64,
}

/// A room's place in the account of the address that brought it to this node.
pub struct Sponsor {
    pub account: Arc<Account>,
    permit: Option<OwnedSemaphorePermit>,
}

impl Default for Account {
    fn default() -> Self {
        let [lines, rooms, checks] = [MOST_LINES, MOST_ROOMS, 1].map(|most| Arc::new(Semaphore::new(most)));
        Self {
            lines,
            rooms,
            checks,
            lookups: Semaphore::new(LOOKUPS_AT_ONCE),
            table_reads: Semaphore::new(TABLE_READS_AT_ONCE),
            work: AtomicI64::new(0),
        }
    }
}

impl Account {
    pub fn open_line(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        Arc::clone(&self.lines).try_acquire_owned().or(Err(Refusal::TooManyTries))
    }

    /// It is never refused, since a saved room must be able to come back.
    pub fn sponsor(self: &Arc<Self>) -> Sponsor {
        Sponsor { account: Arc::clone(self), permit: Arc::clone(&self.rooms).try_acquire_owned().ok() }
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
            accounts: Mutex::default(),
            reading: Purse::new(READING_POINTS),
            writing: Purse::new(WRITING_POINTS),
        }
    }

    pub fn account(&self, address: IpAddr) -> Arc<Account> {
        Arc::clone(self.accounts.lock().unwrap().entry(household(address)).or_default())
    }

    pub fn check_may_guess(&self, address: IpAddr) -> Result<(), Refusal> {
        allow(self.barred_until.lock().unwrap().get(&household(address)).is_none_or(|&until| until <= Instant::now()))
    }

    pub fn note_wrong_code(&self, address: IpAddr) {
        if self.wrong_codes.check_key(&household(address)).is_err() {
            self.barred_until.lock().unwrap().insert(household(address), Instant::now() + BAR);
        }
    }

    pub fn sponsor_new_room(&self, address: IpAddr) -> Result<Sponsor, Refusal> {
        let sponsor = self.account(address).sponsor();
        allow(sponsor.permit.is_some() && self.new_rooms.check_key(&household(address)).is_ok()).map(|()| sponsor)
    }

    /// Forgets the addresses that have nothing counted against them any longer.
    pub async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            self.wrong_codes.retain_recent();
            self.new_rooms.retain_recent();
            self.reading.tidy();
            self.writing.tidy();
            self.barred_until.lock().unwrap().retain(|_, until| *until > Instant::now());
            self.accounts.lock().unwrap().retain(|_, account| Arc::strong_count(account) > 1);
        }
    }
}
