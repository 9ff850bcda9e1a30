//! A round on one board, whose steps fall at fixed times and wait for nobody.

use std::collections::VecDeque;

use super::handover::handovers;
use super::people::People;
use super::post::Post;
use super::seating::{Chair, seats_of};
use crate::action::Gait;
use crate::board::Direction;
use crate::matches::Match;
use crate::net::dashes::Dashes;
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
    dashes: Vec<Dashes>,
}

fn going_on_at(time: Ms, record: &Match) -> Schedule {
    Schedule { step: record.game().steps() as u32 + 1, at: time, step_ms: record.game().interval() }
}

impl SharedRound {
    pub fn new(record: Match, starts_at: Ms) -> Self {
        let schedule = going_on_at(starts_at, &record);
        let seats = record.game().rules().snakes();
        Self { queues: vec![VecDeque::new(); seats], dashes: vec![Dashes::default(); seats], schedule, record }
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

    pub fn dash(&mut self, seat: usize, step: u32, is_held: bool) {
        self.dashes[seat].change(step.into(), is_held);
    }

    /// A client that is sent the round anew knows nothing of them.
    pub fn forget_turns(&mut self, seat: usize) {
        self.queues[seat].clear();
        self.dashes[seat] = Dashes::default();
    }

    pub fn step(&mut self, chairs: &mut [Chair], people: &mut People, post: &mut Post, now: Ms) {
        let due_at = self.next_step_at();
        if self.mind(chairs, people, now) {
            post.send_to_all(&ToClient::Seats(seats_of(chairs)));
        }
        let contestants = self.record.game().contestants();
        let is_meadow = self.record.game().rules().is_meadow();
        let leavers =
            (0..chairs.len()).filter(|&seat| chairs[seat].seat.has_left && !contestants[seat].has_forfeited());
        let forfeits = leavers.filter(|&seat| !is_meadow && self.is_in(seat)).map(|seat| seat as u8).collect();
        let handovers = handovers(self.record.game(), chairs, people);
        let retirements = handovers.iter().map(|&(seat, _)| seat as u8).collect();
        let mut step = Step { forfeits, retirements, ..Step::default() };
        for (seat, chair) in chairs.iter_mut().enumerate() {
            self.steer(seat, chair, &mut step);
        }
        step.play(&mut self.record);

        let game = self.record.game();
        if game.steps().is_multiple_of(STEPS_PER_CHECKSUM) || game.is_over() {
            step.checksum = Some(short_checksum(&self.record));
        }
        post.send_to_all(&ToClient::Step(step));
        self.hand_over(handovers, chairs, people, post);

        let game = self.record.game();
        let has_people = (0..chairs.len()).any(|seat| chairs[seat].has_person() && self.is_in(seat));
        let step_ms = game.interval() / if has_people || is_meadow { 1 } else { HURRY };
        let played_at = if now > due_at + MOST_OVERDUE_MS { now } else { due_at };
        if !game.is_over() && (step_ms != self.schedule.step_ms || played_at != due_at) {
            self.schedule = Schedule { step: game.steps() as u32, at: played_at, step_ms };
            post.send_to_all(&ToClient::Paced(self.schedule));
        }
    }

    /// Before the first step no snake has anything to give up, so a seat changes hands at once.
    pub fn hand_over_if_unplayed(&mut self, chairs: &mut [Chair], people: &mut People, post: &mut Post) {
        if self.record.game().steps() == 0 {
            self.hand_over(handovers(self.record.game(), chairs, people), chairs, people, post);
        }
    }

    fn hand_over(
        &mut self,
        handovers: Vec<(usize, Chair)>,
        chairs: &mut [Chair],
        people: &mut People,
        post: &mut Post,
    ) {
        if handovers.is_empty() {
            return;
        }
        for (seat, chair) in handovers {
            if let Some(newcomer) = chair.seat.member.and_then(|id| people.get_mut(id)) {
                newcomer.member.is_ready = false;
            }
            self.forget_turns(seat);
            self.record.set_player(seat, chair.seat.player());
            chairs[seat] = chair;
        }
        post.send_to_all(&ToClient::Seats(seats_of(chairs)));
    }

    /// Whether its snake is on the board, or will be again.
    fn is_in(&self, seat: usize) -> bool {
        let game = self.record.game();
        game.rules().contest().and_then(Contest::time_limit).is_some() || game.contestants()[seat].is_playing()
    }

    fn mind(&self, chairs: &mut [Chair], people: &People, now: Ms) -> bool {
        let mut has_changed = false;
        for (seat, chair) in chairs.iter_mut().enumerate() {
            let is_absent = !chair.person(people).is_some_and(|person| person.can_steer(now));
            has_changed |= chair.mind(is_absent && self.is_in(seat), now);
        }
        has_changed
    }

    /// Adds what that seat does to the step. One turn is made on each, so a late one follows on the next, and two quick
    /// ones both count.
    fn steer(&mut self, seat: usize, chair: &mut Chair, step: &mut Step) {
        let game = self.record.game();
        let (number, contestant) = (game.steps() + 1, &game.contestants()[seat]);
        let queue = &mut self.queues[seat];
        let is_turn_due = queue.front().is_some_and(|turn| u64::from(turn.step) <= number);
        let pilots = if contestant.is_playing() && !is_turn_due { chair.steer(&game.view_of(seat)) } else { None };
        let turn = if is_turn_due {
            queue.pop_front().map(|turn| (turn.heading, Some(turn.id)))
        } else {
            pilots.filter(|action| action.heading != contestant.snake.heading()).map(|action| (action.heading, None))
        };
        step.turns.extend(turn.map(|(heading, id)| Turn { seat: seat as u8, heading, id }));

        self.dashes[seat].pass(number);
        if pilots.map_or(self.dashes[seat].is_held_at(number), |action| action.gait == Gait::Dash) {
            step.dashes.push(seat as u8);
        }
    }
}
