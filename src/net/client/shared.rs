//! A shared board as one player sees it: their own snake ahead of the server, and the others where they are known to be.

use std::collections::VecDeque;

use super::clock::Clock;
use super::slide::Slide;
use super::{Advance, Outbox, reach};
use crate::action::{Action, Gait};
use crate::board::{Direction, Index};
use crate::controller::TurnQueue;
use crate::event::Event;
use crate::game::Game;
use crate::matches::Match;
use crate::net::dashes::Dashes;
use crate::net::message::{Schedule, Step, short_checksum};
use crate::net::{Ms, Seat, ToServer};
use crate::rules::Contest;
use crate::world::Presence;

/// With no word from the server, a player's snake runs on for this long beyond the usual lag, and then waits.
const MOST_BLIND_MS: f64 = 900.0;
/// A picture that is further behind than this many steps goes straight to the present.
const MOST_STEPS_BEHIND: usize = 12;

/// A turn that has been sent, and that the server has not yet played.
#[derive(Clone, Copy)]
struct Sent {
    step: u64,
    id: u8,
    heading: Direction,
}

/// A round on one board.
pub struct SharedView {
    pub(super) round: u32,
    pub(super) schedule: Schedule,
    confirmed: Match,
    confirmed_slide: Slide,
    /// The steps that have come, and whose time to be shown has not.
    arrived: VecDeque<Step>,
    seat: Option<usize>,
    is_minded: bool,
    predicted: Game,
    predicted_slide: Slide,
    /// The turns for the coming steps. The first has been sent, and the second waits for it, since a flip drops it.
    queue: TurnQueue,
    sent: VecDeque<Sent>,
    next_id: u8,
    /// As they have been sent.
    dashes: Dashes,
}

impl SharedView {
    pub(super) fn new(round: u32, confirmed: Match, schedule: Schedule) -> Self {
        Self {
            round,
            schedule,
            predicted: confirmed.game().clone(),
            confirmed,
            confirmed_slide: Slide::NONE,
            arrived: VecDeque::new(),
            seat: None,
            is_minded: false,
            predicted_slide: Slide::NONE,
            queue: TurnQueue::default(),
            sent: VecDeque::new(),
            next_id: 0,
            dashes: Dashes::default(),
        }
    }

    /// The match as far as the server's steps have been shown. Rivals, scores and the result come from it.
    pub fn confirmed(&self) -> &Match {
        &self.confirmed
    }

    /// The player's own snake and the things on the board, some steps later. Its other snakes mean nothing.
    pub fn predicted(&self) -> &Game {
        &self.predicted
    }

    /// How far the player's own snake has slid into its step, and how far the others have into theirs, from 0 to 1.
    pub fn progress(&self, now: f64) -> [f64; 2] {
        [self.predicted_slide.progress(now), self.confirmed_slide.progress(now)]
    }

    /// The direction of the coming step of the player's own snake.
    pub fn next_heading(&self) -> Option<Direction> {
        let own = &self.predicted.contestants()[self.seat?];
        let wanted = self.queue.first().or(self.sent.back().map(|turn| turn.heading).filter(|_| self.is_minded));
        Some(own.resolve(wanted.unwrap_or(own.snake.heading())))
    }

    /// The cells near the player's head that a rival may hold by now, each with that rival's seat.
    pub(super) fn doubtful_cells(&self, clock: &Clock) -> Vec<(Index, usize)> {
        let Some(seat) = self.predicted_seat() else { return Vec::new() };
        // The steps that are unknown at the last moment for a turn. The present count would flicker with each step.
        let usual = (clock.lag_ms() / self.step_ms()) as u64;
        reach::doubtful_cells(
            self.confirmed.game(),
            &self.predicted,
            seat,
            usual.max(self.steps_ahead().saturating_sub(1)),
        )
    }

    pub(super) fn sit(&mut self, seats: &[Seat], own: Option<(usize, &Seat)>) {
        for (place, seat) in seats.iter().enumerate().take(self.predicted.contestants().len()) {
            self.confirmed.set_player(place, seat.player());
        }
        let own = own.filter(|&(seat, _)| seat < self.predicted.contestants().len());
        self.seat = own.map(|(seat, _)| seat);
        self.is_minded = own.is_some_and(|(_, own)| own.is_minded);
    }

    pub(super) fn receive(&mut self, step: Step) {
        let own = step.turns.iter().find(|turn| Some(usize::from(turn.seat)) == self.seat);
        if let Some(place) = self.sent.iter().position(|sent| Some(sent.id) == own.and_then(|turn| turn.id)) {
            self.sent.drain(..=place);
        }
        self.arrived.push_back(step);
    }

    pub(super) fn turn(&mut self, key: Direction, clock: &Clock, outbox: &mut Outbox, now: f64) -> bool {
        let Some(own) = self.seat.map(|seat| &self.predicted.contestants()[seat]) else { return false };
        let turn = if own.dizzy > 0 { key.opposite() } else { key };
        if !own.is_playing() || self.confirmed.game().is_over() {
            return false;
        }
        if self.is_minded {
            // Any key takes the snake back, on the first step that it can still reach.
            let unreachable = (clock.lag_ms() / self.step_ms()).ceil() as u64;
            self.send(self.predicted.steps() + unreachable + 1, turn, outbox, now);
            return true;
        }
        let is_first = self.queue.first().is_none();
        let is_taken = self.queue.offer(turn, &own.snake);
        if is_taken && is_first {
            self.send(self.predicted.steps() + 1, turn, outbox, now);
        }
        is_taken
    }

    pub(super) fn dash(&mut self, is_held: bool, outbox: &mut Outbox, now: f64) -> bool {
        let Some(seat) = self.seat.filter(|_| self.predicted.rules().is_meadow()) else { return false };
        if is_held != self.dashes.is_held_at(u64::MAX) {
            let step = self.predicted.steps() + 1;
            self.dashes.change(step, is_held);
            let (sent, round) = (now as Ms, self.round);
            outbox.send(&ToServer::Dash { sent, round, seat: seat as u8, step: step as u32, is_held });
        }
        true
    }

    pub(super) fn drop_turns(&mut self, outbox: &mut Outbox, now: f64) {
        if let Some(seat) = self.seat.filter(|_| std::mem::take(&mut self.queue).first().is_some()) {
            self.send(self.predicted.steps() + 1, self.predicted.contestants()[seat].snake.heading(), outbox, now);
        }
    }

    fn send(&mut self, step: u64, heading: Direction, outbox: &mut Outbox, now: f64) {
        let Some(seat) = self.seat else { return };
        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        self.sent.retain(|earlier| earlier.step < step);
        self.sent.push_back(Sent { step, id, heading });
        outbox.send(&ToServer::Turn {
            sent: now as Ms,
            round: self.round,
            seat: seat as u8,
            step: step as u32,
            id,
            heading,
        });
    }

    /// Shows one more step, if one is due.
    pub(super) fn advance(&mut self, clock: &Clock, outbox: &mut Outbox, now: f64) -> Option<Advance> {
        if self.arrived.len() > MOST_STEPS_BEHIND {
            return self.catch_up(outbox, now);
        }
        if self.confirmed.game().is_over() {
            return None;
        }
        self.advance_confirmed(clock, outbox, now).or_else(|| self.advance_predicted(clock, outbox, now))
    }

    /// Shows all that has come, at once.
    pub(super) fn catch_up(&mut self, outbox: &mut Outbox, now: f64) -> Option<Advance> {
        self.arrived.front()?;
        while self.confirm_next(outbox) {}
        self.queue = TurnQueue::default();
        self.predicted = self.confirmed.game().clone();
        (self.confirmed_slide, self.predicted_slide) = (Slide::NONE, Slide::NONE);
        self.confirmed_slide.hold(now);
        Some(Advance::Jump)
    }

    fn confirm_next(&mut self, outbox: &mut Outbox) -> bool {
        let Some(step) = self.arrived.pop_front() else { return false };
        step.play(&mut self.confirmed);
        self.dashes.pass(self.confirmed.game().steps());
        outbox.check(step.checksum, || short_checksum(&self.confirmed));
        true
    }

    fn advance_confirmed(&mut self, clock: &Clock, outbox: &mut Outbox, now: f64) -> Option<Advance> {
        let due_at = clock.expect_by(self.schedule.time_of(self.confirmed.game().steps() + 1));
        let slide = self.confirmed_slide.next(due_at, self.step_ms(), now)?;
        if !self.confirm_next(outbox) {
            self.confirmed_slide.hold(now);
            return None;
        }
        self.confirmed_slide = slide;

        let game = self.confirmed.game();
        let has_crashed =
            game.events().iter().any(|event| matches!(*event, Event::Died { seat, .. } if Some(seat) == self.seat));
        if game.is_over() && !has_crashed && self.predicted.steps() > game.steps() {
            // A snake that has run on past the end stays where it was drawn.
            return Some(Advance::Confirmed);
        }
        if self.predicted_seat().is_some() && !has_crashed && self.predicted.steps() >= game.steps() {
            // If it now seems to have crashed on the way, it waits where it was drawn until that is certain.
            let again = self.predict(self.predicted.steps());
            if again.steps() == self.predicted.steps() {
                self.predicted = again;
            }
            return Some(Advance::Confirmed);
        }
        self.predicted = game.clone();
        // A snake that was kept waiting off the board goes straight to the present. While it hurried, turns would be late.
        let has_returned =
            game.events().iter().any(|event| matches!(*event, Event::Returned { seat, .. } if Some(seat) == self.seat));
        self.predicted_slide = if has_returned && !self.is_minded { Slide::NONE } else { slide };
        if has_crashed {
            self.queue = TurnQueue::default();
        }
        self.shift_queue(outbox, now);
        Some(Advance::Both)
    }

    fn advance_predicted(&mut self, clock: &Clock, outbox: &mut Outbox, now: f64) -> Option<Advance> {
        let step = self.predicted.steps() + 1;
        let slide = self.predicted_slide.next(clock.send_by(self.schedule.time_of(step)), self.step_ms(), now)?;
        let unknown_steps = self.steps_ahead().saturating_sub(self.arrived.len() as u64);
        let is_blind = unknown_steps as f64 * self.step_ms() > clock.lag_ms() + MOST_BLIND_MS;
        let is_time_up = self.predicted.rules().contest().and_then(Contest::time_limit).is_some_and(|last| step > last);
        let seat = self.predicted_seat().filter(|_| !is_blind && !is_time_up);
        let next = seat
            .map(|seat| (seat, self.predict(step)))
            .filter(|(seat, next)| next.steps() == step && !reach::is_contested(self.confirmed.game(), next, *seat));
        let Some((_, next)) = next else {
            self.predicted_slide.hold(now);
            return None;
        };
        self.predicted = next;
        self.predicted_slide = slide;
        self.shift_queue(outbox, now);
        Some(Advance::Predicted)
    }

    /// Call after each step of the player's own snake.
    fn shift_queue(&mut self, outbox: &mut Outbox, now: f64) {
        let is_own_flip = |event: &Event| matches!(*event, Event::Flipped { seat, .. } if Some(seat) == self.seat);
        self.queue.shift();
        if self.predicted.events().iter().any(is_own_flip) {
            self.queue = TurnQueue::default();
        }
        if let Some(turn) = self.queue.first() {
            self.send(self.predicted.steps() + 1, turn, outbox, now);
        }
    }

    /// The player's own snake played on to that step, or to the last before it would crash.
    fn predict(&self, goal: u64) -> Game {
        let mut game = self.confirmed.game().clone();
        let Some(seat) = self.seat else { return game };
        let mut arrived = self.arrived.iter();
        let mut sent = self.sent.iter().peekable();
        while game.steps() < goal {
            let action = arrived.next().map(|step| step.action_of(seat, &game)).unwrap_or_else(|| {
                // As the server does, this makes a turn or a dash that was late on the next step that is open.
                let turn = sent.next_if(|turn| turn.step <= game.steps() + 1);
                Action {
                    heading: turn.map_or(game.contestants()[seat].snake.heading(), |turn| turn.heading),
                    gait: if self.dashes.is_held_at(game.steps() + 1) { Gait::Dash } else { Gait::Walk },
                }
            });
            if !game.foresee(seat, action) {
                break;
            }
        }
        game
    }

    /// The player's seat, while they steer a snake that is on the board or on its way back.
    fn predicted_seat(&self) -> Option<usize> {
        let game = self.confirmed.game();
        self.seat
            .filter(|&seat| !self.is_minded && !game.is_over() && game.contestants()[seat].presence != Presence::Out)
    }

    fn steps_ahead(&self) -> u64 {
        self.predicted.steps().saturating_sub(self.confirmed.game().steps())
    }

    fn step_ms(&self) -> f64 {
        self.schedule.step_ms.max(1).into()
    }
}
