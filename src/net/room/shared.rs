//! A round on one board, whose steps fall at fixed times and wait for nobody.

use std::collections::VecDeque;

use super::people::People;
use super::post::Post;
use super::seating::{Chair, seats_of};
use crate::board::Direction;
use crate::matches::Match;
use crate::net::message::{Schedule, Step, Turn, short_checksum};
use crate::net::{Ms, ToClient};
use crate::rules::Contest;

const STEPS_PER_CHECKSUM: u64 = 8;
/// More turns than a client can have on their way.
const MOST_QUEUED: usize = 32;
/// Once every person is out of a duel, the computers finish it this many times as fast.
const HURRY: u32 = 3;
/// A server that has stood still for longer goes on from now. Catching up would kill everyone.
const MOST_OVERDUE_MS: Ms = 500;

#[derive(Clone, Copy)]
pub(super) struct Queued {
    pub step: u32,
    pub id: u8,
    pub heading: Direction,
}

pub(super) struct SharedRound {
    pub record: Match,
    pub schedule: Schedule,
    /// By seat.
    queues: Vec<VecDeque<Queued>>,
}

fn going_on_at(time: Ms, record: &Match) -> Schedule {
    Schedule { step: record.game().steps() as u32 + 1, at: time, step_ms: record.game().interval() }
}

impl SharedRound {
    pub fn new(record: Match, starts_at: Ms) -> Self {
        let schedule = going_on_at(starts_at, &record);
        Self { queues: vec![VecDeque::new(); record.game().rules().snakes()], schedule, record }
    }

    pub fn go_on_at(&mut self, time: Ms, post: &mut Post) {
        self.schedule = going_on_at(time, &self.record);
        post.send_to_all(&ToClient::Paced(self.schedule));
    }

    pub fn next_step_at(&self) -> Ms {
        self.schedule.time_of(self.record.game().steps() + 1)
    }

    pub fn is_late(&self, turn: Queued) -> bool {
        u64::from(turn.step) <= self.record.game().steps()
    }

    pub fn queue(&mut self, seat: usize, turn: Queued) {
        let queue = &mut self.queues[seat];
        queue.retain(|earlier| earlier.step < turn.step);
        if queue.len() < MOST_QUEUED {
            queue.push_back(turn);
        }
    }

    /// A client that is sent the round anew knows nothing of them.
    pub fn forget_turns(&mut self, seat: usize) {
        self.queues[seat].clear();
    }

    pub fn step(&mut self, chairs: &mut [Chair], people: &People, post: &mut Post, now: Ms) {
        let due_at = self.next_step_at();
        if self.mind(chairs, people, now) {
            post.send_to_all(&ToClient::Seats(seats_of(chairs)));
        }
        let contestants = self.record.game().contestants();
        let leavers =
            (0..chairs.len()).filter(|&seat| chairs[seat].seat.has_left && !contestants[seat].has_forfeited());
        let forfeits = leavers.filter(|&seat| self.is_in(seat)).map(|seat| seat as u8).collect();
        let turns = chairs.iter_mut().enumerate().filter_map(|(seat, chair)| self.turn_of(seat, chair)).collect();
        let mut step = Step { turns, forfeits, checksum: None };
        step.play(&mut self.record);

        let game = self.record.game();
        if game.steps().is_multiple_of(STEPS_PER_CHECKSUM) || game.is_over() {
            step.checksum = Some(short_checksum(&self.record));
        }
        post.send_to_all(&ToClient::Step(step));

        let has_people = (0..chairs.len()).any(|seat| chairs[seat].has_person() && self.is_in(seat));
        let step_ms = game.interval() / if has_people { 1 } else { HURRY };
        let played_at = if now > due_at + MOST_OVERDUE_MS { now } else { due_at };
        if !game.is_over() && (step_ms != self.schedule.step_ms || played_at != due_at) {
            self.schedule = Schedule { step: game.steps() as u32, at: played_at, step_ms };
            post.send_to_all(&ToClient::Paced(self.schedule));
        }
    }

    /// Whether its snake is on the board, or will be again.
    fn is_in(&self, seat: usize) -> bool {
        let game = self.record.game();
        game.rules().contest() == Some(Contest::Arena) || game.contestants()[seat].is_playing()
    }

    fn mind(&self, chairs: &mut [Chair], people: &People, now: Ms) -> bool {
        let mut has_changed = false;
        for (seat, chair) in chairs.iter_mut().enumerate() {
            let is_absent = !chair.person(people).is_some_and(|person| person.can_steer(now));
            has_changed |= chair.mind(is_absent && self.is_in(seat), now);
        }
        has_changed
    }

    /// One turn is made on each step, so a late one follows on the next, and two quick ones both count.
    fn turn_of(&mut self, seat: usize, chair: &mut Chair) -> Option<Turn> {
        let game = self.record.game();
        let queue = &mut self.queues[seat];
        if queue.front().is_some_and(|turn| u64::from(turn.step) <= game.steps() + 1) {
            return queue.pop_front().map(|turn| Turn { seat: seat as u8, heading: turn.heading, id: Some(turn.id) });
        }
        let contestant = Some(&game.contestants()[seat]).filter(|contestant| contestant.is_playing())?;
        let heading = chair.steer(&game.view_of(seat)).filter(|&heading| heading != contestant.snake.heading())?;
        Some(Turn { seat: seat as u8, heading, id: None })
    }
}
