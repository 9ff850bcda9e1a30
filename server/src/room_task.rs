//! One room with a clock and a mailbox, for as long as this node runs it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use axum::extract::ws::Message;
use snake_universe::net::{ConnectionId, Counts, Ms, Output, Phase, Refusal, Room};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};

use crate::door::{Knock, Letter, MAILBOX, Signs};
use crate::ending::End;
use crate::limits::Sponsor;
use crate::rooms::Rooms;
use crate::saver::Change;
use crate::store::RoomRow;
use crate::wire::Wire;

/// A room that finds it has stood still for longer may have been taken up elsewhere, and so plays nothing more here.
pub const MOST_STANDSTILL: Duration = Duration::from_secs(2);
/// A change is saved at once, unless another was this recently.
const SAVE_GAP_MS: Ms = 250;
/// How far back a crash can take the round in play.
const SAVE_IN_PLAY_EVERY_MS: Ms = 10_000;
/// It keeps the row from being taken for abandoned.
const SAVE_EVERY_MS: Ms = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Parting {
    Empty,
    Stopping,
    StoodStill,
    LostLease,
}

pub struct RoomTask {
    room: Room,
    rooms: Arc<Rooms>,
    sponsor: Sponsor,
    signs: Arc<Signs>,
    letters: mpsc::Receiver<Letter>,
    wires: BTreeMap<ConnectionId, Arc<Wire>>,
    /// A moment, and the time on the room's clock then.
    began: (Instant, Ms),
    /// By the wall's clock, since no other runs on while a machine is suspended.
    awake_at: SystemTime,
    saved_at: Option<Ms>,
    /// The room's changes, and whether it wanted strangers.
    saved: (u64, bool),
    /// What the metrics have of it.
    counted: Counts,
    players: i64,
    work: i64,
}

impl RoomTask {
    pub fn new(
        room: Room,
        now: Ms,
        rooms: Arc<Rooms>,
        sponsor: Sponsor,
        signs: Arc<Signs>,
        letters: mpsc::Receiver<Letter>,
    ) -> Self {
        signs.wants_strangers.store(room.has_seat_for_stranger(), Ordering::Relaxed);
        Self {
            room,
            rooms,
            sponsor,
            signs,
            letters,
            wires: BTreeMap::new(),
            began: (Instant::now(), now),
            awake_at: SystemTime::now(),
            saved_at: None,
            saved: (0, false),
            counted: Counts::default(),
            players: 0,
            work: 0,
        }
    }

    pub async fn run(mut self) {
        let mut letter = None;
        if self.room.is_empty() {
            // Its founder is about to knock.
            letter = timeout_at(Instant::now() + MOST_STANDSTILL / 2, self.letters.recv()).await.ok().flatten();
        }
        let parting = loop {
            if let Err(parting) = self.check_may_go_on().and_then(|()| self.wake(letter)) {
                break parting;
            }
            let wake_at = self.began.0 + Duration::from_millis(self.room.wake_at().saturating_sub(self.began.1));
            letter = if self.room.is_in_stride() {
                timeout_at(wake_at, self.signs.bell.notified()).await.ok().and(None)
            } else {
                timeout_at(wake_at, self.letters.recv()).await.ok().flatten()
            };
        };
        self.part(parting);
    }

    fn time_of(&self, moment: Instant) -> Ms {
        self.began.1 + (moment - self.began.0).as_millis() as Ms
    }

    fn check_may_go_on(&mut self) -> Result<(), Parting> {
        let slept_at = std::mem::replace(&mut self.awake_at, SystemTime::now());
        match () {
            () if self.signs.has_lost_lease.load(Ordering::Relaxed) => Err(Parting::LostLease),
            () if self.awake_at > slept_at + MOST_STANDSTILL => Err(Parting::StoodStill),
            () if self.rooms.stopping.is_cancelled() => Err(Parting::Stopping),
            () => Ok(()),
        }
    }

    fn wake(&mut self, letter: Option<Letter>) -> Result<(), Parting> {
        let now = self.time_of(Instant::now());
        self.room.set_spare_work(self.rooms.capacity.spare_work(&self.sponsor.account));
        // A turn that has arrived counts before the step that is due.
        let waiting = Vec::from_iter(std::iter::from_fn(|| self.letters.try_recv().ok()).take(MAILBOX));
        for letter in letter.into_iter().chain(waiting) {
            self.read(letter, now);
        }
        self.room.poll(now);
        self.deliver();
        self.count();
        if self.room.is_empty() {
            return Err(Parting::Empty);
        }
        self.save_if_due(now);
        Ok(())
    }

    fn read(&mut self, letter: Letter, now: Ms) {
        match letter {
            Letter::Knock(connection, knock) => {
                let Knock { hello, as_newcomer, wire, answer } = *knock;
                let may_enter = if self.room.knows(&hello.secret) { Ok(()) } else { as_newcomer };
                let result = may_enter.and_then(|()| self.room.join(connection, &hello, now));
                if answer.send(result).is_err() {
                    self.room.disconnect(connection, now);
                } else if result.is_ok() {
                    self.wires.insert(connection, wire);
                }
            }
            Letter::Message(connection, bytes, came_at) => self.room.receive(connection, &bytes, self.time_of(came_at)),
            Letter::Gone(connection) => {
                self.wires.remove(&connection);
                self.room.disconnect(connection, now);
            }
            Letter::Interrupted(connection) => {
                self.wires.remove(&connection);
                self.room.interrupt(connection, now);
            }
            #[cfg(test)]
            Letter::Panic => panic!("a test has asked for this"),
        }
    }

    /// All that a player is sent goes in one write. Writes are most of what a room costs.
    fn deliver(&mut self) {
        let mut written = Vec::new();
        for output in self.room.take_output() {
            match output {
                Output::Send(connection, bytes) => {
                    if let Some(wire) = self.wires.get(&connection) {
                        wire.queue(Message::Binary(Bytes::from_owner(bytes)));
                        written.push(connection);
                    }
                }
                Output::Close(connection, refusal) => {
                    if let Some(wire) = self.wires.remove(&connection) {
                        wire.end(refusal.map_or(End::Left, End::Refused));
                    }
                }
            }
        }
        self.wires.iter().filter(|(connection, _)| written.contains(connection)).for_each(|(_, wire)| wire.flush());
    }

    fn count(&mut self) {
        let counts = self.room.counts();
        if counts != self.counted {
            self.rooms.metrics.count(std::mem::replace(&mut self.counted, counts), counts);
        }
        let (players, work) = (self.wires.len() as i64, self.room.work().into());
        if (players, work) != (self.players, self.work) {
            self.set_gauges(players, work);
        }
    }

    fn set_gauges(&mut self, players: i64, work: i64) {
        self.rooms.metrics.players.inc_by(players - std::mem::replace(&mut self.players, players));
        let more_work = work - std::mem::replace(&mut self.work, work);
        self.rooms.metrics.computers_work.inc_by(more_work);
        self.sponsor.account.work.fetch_add(more_work, Ordering::Relaxed);
    }

    fn save_if_due(&mut self, now: Ms) {
        let wants_strangers = self.room.has_seat_for_stranger();
        self.signs.wants_strangers.store(wants_strangers, Ordering::Relaxed);
        let latest = (self.room.changes(), wants_strangers);
        let has_changed = latest != self.saved;
        let gap_ms = match self.room.phase() {
            _ if has_changed => SAVE_GAP_MS,
            Phase::Playing => SAVE_IN_PLAY_EVERY_MS,
            Phase::Lobby | Phase::Result => SAVE_EVERY_MS,
        };
        if self.saved_at.is_none_or(|at| now >= at + gap_ms) {
            (self.saved, self.saved_at) = (latest, Some(now));
            let mut row = RoomRow::new(self.signs.lease, &self.room.save(now));
            row.wants_strangers = wants_strangers;
            self.rooms.saver.note(Change::Save(row));
            if has_changed {
                self.rooms.saver.begin_pass();
            }
        }
    }

    fn part(&mut self, parting: Parting) {
        let lease = self.signs.lease;
        match parting {
            Parting::Empty => self.rooms.saver.note(Change::Delete(lease)),
            Parting::Stopping | Parting::StoodStill => {
                let mut row = RoomRow::new(lease, &self.room.save(self.time_of(Instant::now())));
                row.is_released = true;
                self.rooms.saver.note(Change::Save(row));
            }
            Parting::LostLease => {}
        }
        self.rooms.saver.begin_pass();
        for wire in self.wires.values() {
            wire.end(End::Later);
        }
        let Counts { steps, late_steps, turns, late_turns, wrong_checksums, .. } = self.counted;
        tracing::info!(why = ?parting, steps, late_steps, turns, late_turns, wrong_checksums, "a room has left this node");
    }
}

impl Drop for RoomTask {
    fn drop(&mut self) {
        // Only a panic has left them with no other reason.
        self.wires.values().for_each(|wire| wire.end(Refusal::RoomFailed.into()));
        self.set_gauges(0, 0);
    }
}
