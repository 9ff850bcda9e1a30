//! A race: a board for each seat. A player steps their own, and the server follows, so no turn is ever late.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::people::People;
use super::post::Post;
use super::saved::{SavedRace, record_of, replay_of};
use super::seating::{Chair, seats_of};
use crate::board::Direction;
use crate::matches::Match;
use crate::net::message::{Run, Schedule, short_checksum};
use crate::net::setup::SHORTEST_STEP_MS;
use crate::net::{Ms, RACE_MS, ToClient};
use crate::outcome::{Standing, Status};

const STEPS_PER_CHECKSUM: u64 = 32;
/// A board waits this long for a player's next step. Then a pilot takes it on, so that the others get their result.
const PATIENCE_MS: Ms = 10_000;
/// How far a board that has fallen behind catches up in one step's time.
const MOST_STEPS_AT_ONCE: usize = 64;
/// The same while a pilot steers it, which costs far more.
const MOST_PILOTED_STEPS: usize = 4;

struct Lane {
    record: Match,
    /// What its player has played, and the clock has not yet allowed.
    ahead: VecDeque<Direction>,
    heard_at: Ms,
    /// The playing time at which it reached its score.
    scored_at: u64,
}

pub(super) struct RaceRound {
    /// By seat.
    lanes: Vec<Lane>,
    /// When the boards are looked at.
    pub schedule: Schedule,
    looks: u64,
    /// The playing time that each board gets. The first to meet a goal sets it for the rest.
    limit_ms: u64,
    /// How long it has had no server, which puts off its latest end.
    spared_ms: Ms,
    pub is_over: bool,
}

impl RaceRound {
    pub fn new(deal: &Match, chairs: &[Chair], starts_at: Ms) -> Self {
        let lane = |chair: &Chair| {
            let mut record = deal.clone();
            record.set_player(0, chair.seat.player());
            Lane { record, ahead: VecDeque::new(), heard_at: starts_at, scored_at: 0 }
        };
        let schedule = Schedule { step: 1, at: starts_at, step_ms: deal.game().interval() };
        let lanes = chairs.iter().map(lane).collect();
        Self { lanes, schedule, looks: 0, limit_ms: RACE_MS, spared_ms: 0, is_over: false }
    }

    pub fn save(&self) -> SavedRace {
        let lanes = self.lanes.iter().map(|lane| (replay_of(&lane.record), lane.scored_at)).collect();
        let Schedule { at: started_at, step_ms, .. } = self.schedule;
        SavedRace { lanes, started_at, step_ms, limit_ms: self.limit_ms, spared_ms: self.spared_ms }
    }

    /// Its players have run on by themselves since `saved_at`, and will send those steps.
    pub fn restore(saved: SavedRace, is_over: bool, saved_at: Ms, now: Ms) -> Option<Self> {
        let SavedRace { lanes, started_at, step_ms, limit_ms, spared_ms } = saved;
        let lane = |(replay, scored_at): (String, u64)| {
            Some(Lane { record: record_of(&replay)?, ahead: VecDeque::new(), heard_at: now.max(started_at), scored_at })
        };
        Some(Self {
            lanes: lanes.into_iter().map(lane).collect::<Option<_>>()?,
            schedule: Schedule { step: 1, at: started_at, step_ms },
            looks: now.saturating_sub(started_at).checked_div(step_ms.into())?,
            limit_ms,
            spared_ms: spared_ms + now.saturating_sub(saved_at),
            is_over,
        })
    }

    pub fn records(&self) -> impl Iterator<Item = &Match> {
        self.lanes.iter().map(|lane| &lane.record)
    }

    pub fn next_step_at(&self) -> Ms {
        self.schedule.time_of(self.looks + 1)
    }

    /// Steps that do not follow on were played before a pilot took over, or have been sent twice.
    pub fn queue(&mut self, seat: usize, first_step: u32, headings: &[Direction], now: Ms) {
        let lane = &mut self.lanes[seat];
        let known = lane.record.game().steps() + lane.ahead.len() as u64;
        if u64::from(first_step) == known + 1 && known <= RACE_MS / u64::from(SHORTEST_STEP_MS) && !headings.is_empty()
        {
            lane.ahead.extend(headings);
            lane.heard_at = now;
        }
    }

    /// A client that is sent the round anew sends these again.
    pub fn forget_turns(&mut self, seat: usize) {
        self.lanes[seat].ahead.clear();
    }

    pub fn step(&mut self, chairs: &mut [Chair], people: &People, post: &mut Post, now: Ms) {
        self.looks += 1;
        if self.mind(chairs, people, now) {
            post.send_to_all(&ToClient::Seats(seats_of(chairs)));
        }
        let elapsed_ms = now.saturating_sub(self.schedule.at);
        let has_people = (0..chairs.len()).any(|seat| chairs[seat].has_person() && self.is_running(seat, chairs));
        let allowed_ms = if has_people { elapsed_ms } else { RACE_MS };
        let runs = Vec::from_iter((0..chairs.len()).filter_map(|seat| self.run(seat, chairs, allowed_ms)));
        if !runs.is_empty() {
            post.send_to_all(&ToClient::Runs(runs));
        }
        self.is_over = self.is_decided(chairs) || elapsed_ms > self.limit_ms + self.spared_ms + 2 * PATIENCE_MS;
        if self.is_over {
            post.send_to_all(&ToClient::RaceOver);
        }
    }

    /// By who met a goal, then by score, and then by who reached that score first. Those who left come last.
    pub fn places(&self, chairs: &[Chair]) -> Vec<u8> {
        let merits = self.lanes.iter().zip(chairs).map(|(lane, chair)| {
            let game = lane.record.game();
            let score = if game.status() == Status::Won { u32::MAX } else { game.score() };
            ((!chair.seat.has_left, score, Reverse(lane.scored_at)), None)
        });
        Standing::rank(&Vec::from_iter(merits)).iter().map(|standing| standing.place as u8).collect()
    }

    fn is_running(&self, seat: usize, chairs: &[Chair]) -> bool {
        let record = &self.lanes[seat].record;
        !chairs[seat].seat.has_left && !record.game().is_over() && record.played_ms() < self.limit_ms
    }

    /// Nobody waits for a last runner who has already won.
    fn is_decided(&self, chairs: &[Chair]) -> bool {
        match Vec::from_iter((0..chairs.len()).filter(|&seat| self.is_running(seat, chairs)))[..] {
            [] => true,
            [last] => self.places(chairs).iter().enumerate().all(|(seat, &place)| (place == 1) == (seat == last)),
            _ => false,
        }
    }

    fn mind(&mut self, chairs: &mut [Chair], people: &People, now: Ms) -> bool {
        let mut has_changed = false;
        for seat in 0..chairs.len() {
            let is_running = self.is_running(seat, chairs);
            let (lane, chair) = (&mut self.lanes[seat], &mut chairs[seat]);
            let person = chair.person(people);
            let is_absent = if chair.seat.is_minded {
                lane.heard_at = now;
                !person.is_some_and(|person| person.can_steer(now))
            } else {
                let has_stopped = person.is_some_and(|person| person.is_hidden) || now > lane.heard_at + PATIENCE_MS;
                has_stopped && lane.ahead.is_empty()
            };
            has_changed |= is_running && chair.mind(is_absent, now);
        }
        has_changed
    }

    /// Plays a board as far as its steps are known, and no further than `allowed_ms` of playing time.
    fn run(&mut self, seat: usize, chairs: &mut [Chair], allowed_ms: u64) -> Option<Run> {
        let checks_before = self.lanes[seat].record.game().steps() / STEPS_PER_CHECKSUM;
        let most = if self.lanes[seat].ahead.is_empty() { MOST_PILOTED_STEPS } else { MOST_STEPS_AT_ONCE };
        let mut headings = Vec::new();
        while headings.len() < most && self.is_running(seat, chairs) {
            let Lane { record, ahead, scored_at, .. } = &mut self.lanes[seat];
            if record.played_ms() > allowed_ms {
                break;
            }
            let pilots = || Some(chairs[seat].steer(&record.game().view())?.heading);
            let Some(heading) = ahead.pop_front().or_else(pilots) else { break };
            let score = record.game().score();
            record.step(&[heading]);
            headings.push(heading);
            if record.game().score() != score {
                *scored_at = record.played_ms();
            }
            if record.game().status() == Status::Won {
                self.limit_ms = record.played_ms();
            }
        }
        let record = &self.lanes[seat].record;
        let is_checked = record.game().steps() / STEPS_PER_CHECKSUM != checks_before || record.game().is_over();
        (!headings.is_empty()).then(|| Run {
            seat: seat as u8,
            headings,
            checksum: is_checked.then(|| short_checksum(record)),
        })
    }
}
