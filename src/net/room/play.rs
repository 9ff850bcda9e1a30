//! One game in a room, from its first count to its result: a match of duels, an arena, a meadow or a race.

use super::Counts;
use super::people::People;
use super::post::Post;
use super::race::RaceRound;
use super::saved::{SavedBoards, SavedPlay, record_of, replay_of};
use super::seating::{Chair, seat_of, seats_of};
use super::shared::{Queued, SharedRound};
use crate::board::Direction;
use crate::matches::Match;
use crate::net::message::Schedule;
use crate::net::setup::thinking_us;
use crate::net::{COUNT_MS, MemberId, Ms, Refusal, ToClient};
use crate::outcome::Standing;
use crate::rules::Rules;

/// Three beats, and time for the round to reach a player who must also run ahead.
const COUNTDOWN_MS: Ms = 3 * COUNT_MS + 250;
/// A game that a server has interrupted waits this long for its players. Then pilots mind the snakes of the rest.
const WAIT_MS: Ms = 10_000;
const LATE_MS: Ms = 10;
/// For reading how a duel ended.
const BETWEEN_ROUNDS_MS: Ms = 3_000;
/// Snakes that nobody steers can draw for ever.
const MOST_DRAWS_IN_A_ROW: u32 = 5;

enum Boards {
    Shared(Box<SharedRound>),
    Race(RaceRound),
}

enum Stage {
    Round,
    Between { until: Ms },
    Over { at: Ms },
}

pub(super) struct Play {
    /// The round's, counted through all the room's games.
    pub number: u32,
    pub chairs: Vec<Chair>,
    boards: Boards,
    stage: Stage,
    draws_in_a_row: u32,
    /// The players whom it stands still for.
    awaited: Vec<MemberId>,
}

impl Play {
    pub fn begin(number: u32, rules: Rules, seed: u32, chairs: Vec<Chair>, now: Ms) -> Self {
        let mut record = Match::new(rules, seed);
        let boards = if record.game().rules().contest().is_none() {
            Boards::Race(RaceRound::new(&record, &chairs, now + COUNTDOWN_MS))
        } else {
            for (seat, chair) in chairs.iter().enumerate() {
                record.set_player(seat, chair.seat.player());
            }
            Boards::Shared(Box::new(SharedRound::new(record, now + COUNTDOWN_MS)))
        };
        Self { number, chairs, boards, stage: Stage::Round, draws_in_a_row: 0, awaited: Vec::new() }
    }

    pub fn save(&self) -> SavedPlay {
        let boards = match &self.boards {
            Boards::Shared(round) => SavedBoards::Shared(replay_of(&round.record)),
            Boards::Race(race) => SavedBoards::Race(race.save()),
        };
        let seats = seats_of(&self.chairs);
        SavedPlay { seats, boards, ended_at: self.ended_at(), draws_in_a_row: self.draws_in_a_row }
    }

    pub fn restore(number: u32, saved: SavedPlay, saved_at: Ms, now: Ms) -> Option<Self> {
        let SavedPlay { seats, boards, ended_at, draws_in_a_row } = saved;
        let boards = match boards {
            SavedBoards::Shared(replay) => {
                Boards::Shared(Box::new(SharedRound::new(record_of(&replay)?, now + COUNTDOWN_MS)))
            }
            SavedBoards::Race(race) => Boards::Race(RaceRound::restore(race, ended_at.is_some(), saved_at, now)?),
        };
        let stage = match (ended_at, &boards) {
            (Some(at), _) => Stage::Over { at },
            (None, Boards::Shared(round)) if round.record.game().is_over() => {
                Stage::Between { until: now + BETWEEN_ROUNDS_MS }
            }
            (None, _) => Stage::Round,
        };
        let chairs = seats.into_iter().map(|seat| Chair::restore(seat, now)).collect();
        Some(Self { number, chairs, boards, stage, draws_in_a_row, awaited: Vec::new() })
    }

    /// Stands still until that member is back, if they have a seat.
    pub fn wait_for(&mut self, member: MemberId, post: &mut Post, now: Ms) {
        if seat_of(&self.chairs, member).is_some() && self.ended_at().is_none() {
            self.awaited.push(member);
            self.go_on_at(now + WAIT_MS + COUNTDOWN_MS, post);
        }
    }

    /// Counts everyone in, if that member was the last.
    pub fn stop_waiting_for(&mut self, member: MemberId, post: &mut Post, now: Ms) {
        let was_last = self.awaited == [member];
        self.awaited.retain(|&other| other != member);
        if was_last {
            self.go_on_at(now + COUNTDOWN_MS, post);
        }
    }

    /// A race never stands still, since its boards run on its players' devices.
    fn go_on_at(&mut self, time: Ms, post: &mut Post) {
        match (&mut self.stage, &mut self.boards) {
            (Stage::Round, Boards::Shared(round)) => round.go_on_at(time, post),
            (Stage::Between { until }, _) => *until = time,
            _ => {}
        }
    }

    /// What its computers take of each second at its present pace, in µs.
    pub fn work(&self) -> u32 {
        let record = match &self.boards {
            Boards::Shared(round) => Some(&round.record),
            Boards::Race(race) => race.records().next(),
        };
        let computers = self.chairs.iter().filter_map(|chair| chair.seat.computer);
        let rules = record.filter(|_| self.ended_at().is_none()).map(|record| record.game().rules());
        rules.map_or(0, |rules| thinking_us(computers, rules) * 1_000 / self.schedule().step_ms)
    }

    fn schedule(&self) -> Schedule {
        match &self.boards {
            Boards::Shared(round) => round.schedule,
            Boards::Race(race) => race.schedule,
        }
    }

    pub fn waits_for(&self, member: MemberId) -> bool {
        self.awaited.contains(&member)
    }

    pub fn ended_at(&self) -> Option<Ms> {
        let Stage::Over { at } = self.stage else { return None };
        Some(at)
    }

    pub fn wake_at(&self) -> Option<Ms> {
        match (&self.stage, &self.boards) {
            (Stage::Round, Boards::Shared(round)) => Some(round.next_step_at()),
            (Stage::Round, Boards::Race(race)) => Some(race.next_step_at()),
            (Stage::Between { until }, _) => Some(*until),
            (Stage::Over { .. }, _) => None,
        }
    }

    /// The time between steps, unless it is counting down or between rounds.
    pub fn stride_ms(&self) -> Option<u32> {
        let schedule = self.schedule();
        (self.is_in_round() && self.wake_at()? > schedule.at).then_some(schedule.step_ms)
    }

    /// All that a client needs to take part from here on.
    pub fn message(&self) -> ToClient {
        let (records, is_race_over) = match &self.boards {
            Boards::Shared(round) => (vec![&round.record], false),
            Boards::Race(race) => (race.records().collect(), race.is_over),
        };
        let schedule = self.schedule();
        let replays = records.into_iter().map(replay_of).collect();
        ToClient::Round { number: self.number, replays, seats: seats_of(&self.chairs), schedule, is_race_over }
    }

    /// Plays whatever is due. Returns whether a round has ended or begun.
    pub fn poll(&mut self, people: &mut People, post: &mut Post, counts: &mut Counts, now: Ms) -> bool {
        let before = (self.number, self.is_in_round());
        while let Some(due_at) = self.wake_at().filter(|&time| time <= now) {
            self.awaited.clear();
            counts.steps += u64::from(self.is_in_round());
            counts.late_steps += u64::from(self.is_in_round() && now >= due_at + LATE_MS);
            match (&self.stage, &mut self.boards) {
                (Stage::Round, Boards::Shared(round)) => {
                    round.step(&mut self.chairs, people, post, now);
                    if round.record.game().is_over() {
                        self.draws_in_a_row = round.record.game().winner().map_or(self.draws_in_a_row + 1, |_| 0);
                        let goes_on = round.record.has_next_round() && self.can_go_on();
                        self.stage = if goes_on {
                            Stage::Between { until: now + BETWEEN_ROUNDS_MS }
                        } else {
                            Stage::Over { at: now }
                        };
                    }
                }
                (_, Boards::Shared(_)) => self.next_round(post, now),
                (_, Boards::Race(race)) => {
                    race.step(&mut self.chairs, people, post, now);
                    if race.is_over {
                        self.stage = Stage::Over { at: now };
                    }
                }
            }
        }
        before != (self.number, self.is_in_round())
    }

    fn is_in_round(&self) -> bool {
        matches!(self.stage, Stage::Round)
    }

    fn can_go_on(&self) -> bool {
        let staying = self.chairs.iter().filter(|chair| !chair.seat.has_left).count();
        staying > 1 && self.chairs.iter().any(Chair::has_person) && self.draws_in_a_row < MOST_DRAWS_IN_A_ROW
    }

    fn next_round(&mut self, post: &mut Post, now: Ms) {
        let goes_on = self.can_go_on();
        let Boards::Shared(round) = &mut self.boards else { return };
        if !goes_on {
            self.stage = Stage::Over { at: now };
            return;
        }
        let mut record = round.record.next_round();
        record.forfeit(&Vec::from_iter((0..self.chairs.len()).filter(|&seat| self.chairs[seat].seat.has_left)));
        **round = SharedRound::new(record, now + COUNTDOWN_MS);
        self.chairs.iter_mut().for_each(Chair::renew_pilot);
        self.number += 1;
        self.stage = Stage::Round;
        post.send_to_all(&self.message());
    }

    /// By seat, from 1. Those who left come last, whatever they had won.
    pub fn places(&self) -> Vec<u8> {
        let round = match &self.boards {
            Boards::Shared(round) => round,
            Boards::Race(race) => return race.places(&self.chairs),
        };
        let standings = round.record.outcome().standings;
        let merits =
            self.chairs.iter().zip(standings).map(|(chair, one)| ((!chair.seat.has_left, -i64::from(one.place)), None));
        Standing::rank(&Vec::from_iter(merits)).iter().map(|standing| standing.place as u8).collect()
    }

    /// The seat of a message about this round. `None` if it is about one that has ended, which is nobody's fault.
    pub fn own_seat(&self, member: MemberId, round: u32, seat: u8) -> Result<Option<usize>, Refusal> {
        match seat_of(&self.chairs, member) {
            _ if round < self.number => Ok(None),
            Some(own) if round == self.number && own == usize::from(seat) => Ok(Some(own)),
            _ => Err(Refusal::NotYourSeat),
        }
    }

    /// A turn takes the snake back from a pilot. Returns whether it was late.
    pub fn turn(&mut self, seat: usize, turn: Queued, post: &mut Post) -> bool {
        let (Stage::Round, Boards::Shared(round)) = (&self.stage, &mut self.boards) else { return false };
        round.queue(seat, turn);
        if self.chairs[seat].set_minded(false) {
            post.send_to_all(&ToClient::Seats(seats_of(&self.chairs)));
        }
        round.is_late(turn)
    }

    pub fn dash(&mut self, seat: usize, step: u32, is_held: bool) {
        if let Boards::Shared(round) = &mut self.boards {
            round.dash(seat, step, is_held);
        }
    }

    pub fn ran(&mut self, seat: usize, mindings: u32, first_step: u32, headings: &[Direction], now: Ms) {
        let own = &self.chairs[seat].seat;
        if let Boards::Race(race) = &mut self.boards
            && !own.is_minded
            && own.mindings == mindings
        {
            race.queue(seat, first_step, headings, now);
        }
    }

    pub fn forget_turns(&mut self, member: MemberId) {
        match (seat_of(&self.chairs, member), &mut self.boards) {
            (Some(seat), Boards::Shared(round)) => round.forget_turns(seat),
            (Some(seat), Boards::Race(race)) => race.forget_turns(seat),
            (None, _) => {}
        }
    }

    pub fn leave(&mut self, member: MemberId, post: &mut Post) {
        if let Some(seat) = seat_of(&self.chairs, member).filter(|_| self.ended_at().is_none()) {
            self.chairs[seat].seat.has_left = true;
            post.send_to_all(&ToClient::Seats(seats_of(&self.chairs)));
        }
    }

    /// For a meadow's countdown. From then on its seats change hands with its steps.
    pub fn seat_latecomers(&mut self, people: &mut People, post: &mut Post) {
        if let Boards::Shared(round) = &mut self.boards {
            round.hand_over_if_unplayed(&mut self.chairs, people, post);
        }
    }
}
