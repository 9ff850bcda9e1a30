//! A race as one player sees it. Their own board runs on this device as a game alone does, and the server is told.

use std::collections::VecDeque;

use super::clock::Clock;
use super::slide::Slide;
use super::{Advance, Outbox};
use crate::board::Direction;
use crate::controller::Controller;
use crate::matches::Match;
use crate::net::message::{Run, Schedule, short_checksum};
use crate::net::{RACE_MS, Seat, ToServer};

/// A rival's board takes one step at a time while no more than this many wait.
const MOST_WAITING: usize = 3;

/// A board as far as the server's steps have been shown, and those that wait, each perhaps with a checksum.
struct Lane {
    record: Match,
    arrived: VecDeque<(Direction, Option<u32>)>,
}

impl Lane {
    fn show_all_but(&mut self, left: usize, outbox: &mut Outbox) {
        for (heading, checksum) in self.arrived.drain(..self.arrived.len().saturating_sub(left)) {
            self.record.step(&[heading]);
            outbox.check(checksum, || short_checksum(&self.record));
        }
    }
}

/// The player's own board, while they steer it.
struct Steered {
    controller: Controller,
    /// How often the seat had been minded when this began.
    mindings: u32,
    /// The step that this began from, and the headings since, to send again after a lost connection.
    base: u64,
    log: Vec<Direction>,
    elapsed_at: Option<f64>,
}

/// A race.
pub struct RaceView {
    pub(super) round: u32,
    pub(super) schedule: Schedule,
    /// By seat.
    lanes: Vec<Lane>,
    lanes_slide: Slide,
    next_look_at: Option<f64>,
    seat: Option<usize>,
    steered: Option<Steered>,
    has_ended: bool,
    is_over: bool,
}

impl RaceView {
    pub(super) fn new(round: u32, boards: Vec<Match>, schedule: Schedule, is_over: bool) -> Self {
        let lanes = boards.into_iter().map(|record| Lane { record, arrived: VecDeque::new() }).collect();
        let lanes_slide = Slide::NONE;
        Self {
            round,
            schedule,
            lanes,
            lanes_slide,
            next_look_at: None,
            seat: None,
            steered: None,
            has_ended: is_over,
            is_over,
        }
    }

    /// Each seat's board, as far as the server has confirmed it.
    pub fn confirmed(&self) -> impl ExactSizeIterator<Item = &Match> {
        self.lanes.iter().map(|lane| &lane.record)
    }

    /// The player's own board as they have played it, unless they only watch or a pilot minds it.
    pub fn steered(&self) -> Option<&Controller> {
        self.steered.as_ref().map(|steered| &steered.controller)
    }

    /// Whether the race is over, and all of it has been shown.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// How far the player's own snake has slid into its step, and how far the others have into theirs, from 0 to 1.
    pub fn progress(&self, now: f64) -> [f64; 2] {
        let others = self.lanes_slide.progress(now);
        [self.steered().map_or(others, |own| if self.is_running() { own.progress() } else { 1.0 }), others]
    }

    /// Goes on with what the player has played while the line was down, unless a pilot has taken over meanwhile.
    pub(super) fn inherit(&mut self, earlier: Self, own: Option<(usize, &Seat)>, outbox: &mut Outbox) {
        let (Some(steered), Some((seat, own))) = (earlier.steered, own) else { return };
        let known = self.lanes.get(seat).map(|lane| lane.record.game().steps());
        let missed = known.and_then(|known| steered.log.get(known.checked_sub(steered.base)? as usize..));
        if let Some((known, missed)) = known.zip(missed).filter(|_| own.mindings == steered.mindings) {
            outbox.send(&ran(self.round, seat, steered.mindings, known + 1, missed));
            self.steered = Some(steered);
        }
    }

    pub(super) fn sit(&mut self, own: Option<(usize, &Seat)>, outbox: &mut Outbox) {
        let own = own.filter(|&(seat, _)| seat < self.lanes.len());
        self.seat = own.map(|(seat, _)| seat);
        let Some((seat, own)) = own.filter(|(_, own)| !own.is_minded) else {
            self.steered = None;
            return;
        };
        if self.steered.as_ref().is_none_or(|steered| steered.mindings != own.mindings) {
            let lane = &mut self.lanes[seat];
            lane.show_all_but(0, outbox);
            let (controller, base) = (Controller::by_hand(lane.record.clone()), lane.record.game().steps());
            self.steered =
                Some(Steered { controller, mindings: own.mindings, base, log: Vec::new(), elapsed_at: None });
        }
    }

    pub(super) fn receive(&mut self, runs: Vec<Run>) {
        for Run { seat, headings, checksum } in runs {
            let Some(lane) = self.lanes.get_mut(usize::from(seat)) else { continue };
            let checksum_at = |place| checksum.filter(|_| place + 1 == headings.len());
            lane.arrived.extend(headings.iter().enumerate().map(|(place, &heading)| (heading, checksum_at(place))));
        }
    }

    pub(super) fn end(&mut self) {
        self.has_ended = true;
    }

    pub(super) fn turn(&mut self, key: Direction) -> bool {
        self.is_running() && self.steered.as_mut().is_some_and(|steered| steered.controller.turn(key))
    }

    pub(super) fn drop_turns(&mut self) {
        if let Some(steered) = &mut self.steered {
            steered.controller.drop_turns(0);
        }
    }

    pub(super) fn advance(&mut self, clock: &Clock, outbox: &mut Outbox, now: f64) -> Option<Advance> {
        if self.has_ended {
            return self.catch_up(outbox);
        }
        if now < clock.send_by(self.schedule.at) {
            return None;
        }
        self.advance_steered(outbox, now).or_else(|| self.advance_lanes(outbox, now))
    }

    pub(super) fn catch_up(&mut self, outbox: &mut Outbox) -> Option<Advance> {
        let has_news = self.has_ended != self.is_over || self.lanes.iter().any(|lane| !lane.arrived.is_empty());
        for lane in &mut self.lanes {
            lane.show_all_but(0, outbox);
        }
        self.is_over = self.has_ended;
        has_news.then_some(Advance::Jump)
    }

    fn is_running(&self) -> bool {
        !self.has_ended && self.steered().is_some_and(|own| !own.game().is_over() && own.played_ms() < RACE_MS)
    }

    fn advance_steered(&mut self, outbox: &mut Outbox, now: f64) -> Option<Advance> {
        let seat = self.seat.filter(|_| self.is_running())?;
        let Steered { controller, mindings, log, elapsed_at, .. } = self.steered.as_mut()?;
        let is_first = elapsed_at.is_none() && controller.game().steps() == 0;
        controller.elapse(now - elapsed_at.replace(now).unwrap_or(now), 1.0);
        let heading = controller.next_heading();
        if is_first {
            controller.tick();
        } else if !controller.tick_if_due() {
            return None;
        }
        log.push(heading);
        outbox.send(&ran(self.round, seat, *mindings, controller.game().steps(), &[heading]));
        Some(Advance::Predicted)
    }

    fn advance_lanes(&mut self, outbox: &mut Outbox, now: f64) -> Option<Advance> {
        let step_ms = f64::from(self.schedule.step_ms.max(1));
        let due_at = self.next_look_at.filter(|&due_at| due_at > now - step_ms).unwrap_or(now);
        self.lanes_slide = Slide::NONE.next(due_at, step_ms, now)?;
        self.next_look_at = Some(due_at + step_ms);
        for lane in &mut self.lanes {
            lane.show_all_but(lane.arrived.len().saturating_sub(1).min(MOST_WAITING), outbox);
        }
        Some(if self.is_running() { Advance::Confirmed } else { Advance::Both })
    }
}

fn ran(round: u32, seat: usize, mindings: u32, first_step: u64, headings: &[Direction]) -> ToServer {
    ToServer::Ran { round, seat: seat as u8, mindings, first_step: first_step as u32, headings: headings.to_vec() }
}
