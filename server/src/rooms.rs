//! The rooms that this node runs: founding one, taking one up from the database, and giving them all back.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use snake_universe::net::{Code, Ms, Refusal, Room, SavedRoom};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::capacity::Capacity;
use crate::chance::entropy;
use crate::door::Door;
use crate::ending::End;
use crate::limits::Sponsor;
use crate::metrics::Metrics;
use crate::room_task::RoomTask;
use crate::saver::{Change, Saver};
use crate::store::{LEASE, Lease, Place, RENEW_EVERY, RoomRow, Store};

const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// For the last save. The service unit and the Docker command of `docs/hosting.md` allow for it.
const STOPPING_PATIENCE: Duration = Duration::from_secs(20);
const CLAIMS_AT_ONCE: usize = 64;

pub struct Rooms {
    pub store: Store,
    pub saver: Saver,
    pub capacity: Capacity,
    pub metrics: Arc<Metrics>,
    pub stopping: CancellationToken,
    site: Option<String>,
    doors: Mutex<HashMap<Code, Door>>,
    tasks: TaskTracker,
    /// A room's players all come back at once, and only one of them must take it up. Each code has one of these by its hash.
    claims: [tokio::sync::Mutex<()>; CLAIMS_AT_ONCE],
    hasher: RandomState,
}

impl Rooms {
    pub fn new(store: Store, capacity: Capacity, metrics: Arc<Metrics>, site: Option<String>) -> Arc<Self> {
        Arc::new(Self {
            store,
            saver: Saver::new(metrics.unsaved_rooms.clone()),
            capacity,
            metrics,
            stopping: CancellationToken::new(),
            site,
            doors: Mutex::default(),
            tasks: TaskTracker::new(),
            claims: std::array::from_fn(|_| Default::default()),
            hasher: RandomState::new(),
        })
    }

    pub fn door(&self, code: Code) -> Option<Door> {
        self.doors.lock().unwrap().get(&code).cloned()
    }

    pub fn doors_for_strangers(&self) -> Vec<Door> {
        let doors = self.doors.lock().unwrap();
        doors.values().filter(|door| door.signs.wants_strangers.load(Ordering::Relaxed)).cloned().collect()
    }

    /// Its row is there before its code is told, so that a friend finds it at any node. Without a database it opens all the same.
    pub async fn found(self: &Arc<Self>, make: fn(Code, u64) -> Room, sponsor: Sponsor) -> Result<Door, Refusal> {
        loop {
            self.capacity.admit_room()?;
            let lease = Lease::new(Code::from_entropy(entropy()));
            let room = make(lease.code, entropy());
            let is_free = self.store.add_room(&RoomRow::new(lease, &room.save(0))).await.unwrap_or(true);
            if is_free && self.door(lease.code).is_none() {
                let (door, task) = self.prepare(room, lease, sponsor, 0);
                return Ok(self.start(door, task));
            }
        }
    }

    /// Runs a room from its row.
    pub async fn take_up(self: &Arc<Self>, code: Code, place: &Place, sponsor: Sponsor) -> Result<Door, End> {
        let _turn = self.claims[self.hasher.hash_one(code) as usize % CLAIMS_AT_ONCE].lock().await;
        if let Some(door) = self.door(code) {
            return Ok(door);
        }
        if self.saver.has_change_of(code) || self.stopping.is_cancelled() {
            return Err(End::Later);
        }
        let asked_at = SystemTime::now();
        let (lease, text, age_ms) = self.store.claim_room(place).await?.ok_or(End::Later)?;
        // Its round is played again from the log, which must not hold up other rooms' steps.
        let restored = tokio::task::spawn_blocking(move || restore(code, &text, age_ms)).await;
        let Ok(Some((room, now))) = restored else {
            tracing::error!("a saved room is damaged, or from a newer release");
            return Err(Refusal::RoomFailed.into());
        };
        let (door, task) = self.prepare(room, lease, sponsor, now);
        // From here on the task notices a standstill itself.
        if SystemTime::now() > asked_at + (LEASE - RENEW_EVERY) {
            return Err(End::Later);
        }
        tracing::info!(age_ms, "a room has been taken up");
        Ok(self.start(door, task))
    }

    fn prepare(self: &Arc<Self>, room: Room, lease: Lease, sponsor: Sponsor, now: Ms) -> (Door, RoomTask) {
        let (door, letters) = Door::new(lease);
        let room = room.with_site(self.site.clone());
        let task = RoomTask::new(room, now, Arc::clone(self), sponsor, Arc::clone(&door.signs), letters);
        (door, task)
    }

    fn start(self: &Arc<Self>, door: Door, task: RoomTask) -> Door {
        let (rooms, lease) = (Arc::clone(self), door.signs.lease);
        self.doors.lock().unwrap().insert(lease.code, door.clone());
        self.metrics.rooms.inc();
        self.tasks.spawn(async move {
            // In a task of its own, a panic ends this room and nothing else.
            if tokio::spawn(task.run()).await.is_err() {
                tracing::error!("a room has panicked, and is closed");
                rooms.saver.note(Change::Delete(lease));
                rooms.saver.begin_pass();
            }
            rooms.doors.lock().unwrap().remove(&lease.code);
            rooms.metrics.rooms.dec();
        });
        door
    }

    /// Keeps the database up to date, for ever. The store logs its own failures, and each of these tries again.
    pub async fn keep(&self) {
        let give_up = |lease: Lease| {
            if let Some(door) = self.door(lease.code).filter(|door| door.signs.lease == lease) {
                door.signs.has_lost_lease.store(true, Ordering::Relaxed);
            }
        };
        let renew = async {
            loop {
                sleep(RENEW_EVERY).await;
                self.saver.begin_pass();
                let _ = self.store.renew_leases().await;
            }
        };
        let sweep = async {
            loop {
                let _ = self.store.delete_abandoned().await;
                sleep(SWEEP_EVERY).await;
            }
        };
        tokio::join!(self.saver.run(&self.store, give_up), renew, sweep);
    }

    /// Stops each room where it stands, and saves it for any node to take up. `keep` must be running.
    pub async fn hand_over(&self) -> Result<(), String> {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        timeout(STOPPING_PATIENCE, self.saver.emptied()).await.map_err(|_| {
            let rooms = self.metrics.unsaved_rooms.get();
            format!("The database did not take the last changes of {rooms} rooms. They go on from their last save, if they have one.")
        })
    }
}

fn restore(code: Code, text: &str, age_ms: Ms) -> Option<(Room, Ms)> {
    let saved: SavedRoom = serde_json::from_str(text).ok()?;
    let now = saved.at() + age_ms;
    Some((Room::restore(code, entropy(), saved, now).ok()?, now))
}
