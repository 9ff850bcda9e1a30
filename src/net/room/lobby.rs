//! When a room's next game begins, with whom, and at what pace.

use rand::Rng;

use super::Room;
use super::people::Person;
use super::play::Play;
use super::seating::{Chair, seat_of};
use crate::net::{Format, Ms, Objection, Setup, ToClient};
use crate::rules::Speed;

/// Those who are not ready are waited for this long once half are, and otherwise for longer.
const PATIENCE_MS: Ms = 20_000;
const LONG_PATIENCE_MS: Ms = 60_000;
/// In a public room the others can join once the game is on.
const PUBLIC_PATIENCE_MS: Ms = 1_000;
/// The next game never takes a result away sooner.
const RESULT_MS: Ms = 2_000;
/// Among strangers it follows by itself, after long enough to read one.
const PUBLIC_RESULT_MS: Ms = 8_000;
/// The default pace lets no player's snake run further ahead of their rivals than this many steps.
const MOST_STEPS_AHEAD: u32 = 2;
/// A worse line than this pace can serve must not make the game dull for the rest.
const SLOWEST_STEP_MS: u32 = 225;
/// The pace moves in whole notches, so that the lobby does not flicker with the line.
const NOTCH_MS: u32 = 15;

impl Room {
    pub(super) fn begin_if_due(&mut self, now: Ms) {
        if let Some(play) = self.play.as_mut().filter(|play| play.ended_at().is_none()) {
            return play.seat_latecomers(&mut self.people, &mut self.post);
        }
        let awaited = self.people.line_up(self.most_seats, now);
        let ready = awaited.iter().filter(|person| self.would_play(person)).count();
        if ready == 0 || ready + self.setup.computers_beside(ready).len() < 2 {
            self.starts_at = None;
            return;
        }
        let wait_ms = match () {
            () if ready == awaited.len() => 0,
            () if self.is_public => PUBLIC_PATIENCE_MS,
            () if 2 * ready >= awaited.len() => PATIENCE_MS,
            () => LONG_PATIENCE_MS,
        };
        let result_ms = if self.is_public { PUBLIC_RESULT_MS } else { RESULT_MS };
        let earliest = self.play.as_ref().and_then(Play::ended_at).map_or(0, |at| at + result_ms);
        let starts_at = self.starts_at.unwrap_or(Ms::MAX).min(now + wait_ms).max(earliest);
        self.starts_at = Some(starts_at);
        if starts_at <= now {
            self.begin(now);
        }
    }

    /// Strangers are ready without being asked, so one who is out of sight would keep a room playing for ever.
    fn would_play(&self, person: &Person) -> bool {
        person.is_ready() && !(self.is_public && person.is_away())
    }

    fn begin(&mut self, now: Ms) {
        let mut players = self.people.line_up(self.most_seats, now);
        players.retain(|person| self.would_play(person));
        let speed = self.slowed_step_ms(&players).map(Speed::Fixed).or(self.setup.speed);
        let computers = self.setup.computers_beside(players.len()).into_iter().map(Chair::for_computer);
        let chairs = Vec::from_iter(players.into_iter().map(Chair::for_person).chain(computers).take(self.most_seats));
        let rules = Setup { speed, ..self.setup.clone() }.rules(chairs.len()).expect("checked as they were chosen");
        let seed = self.setup.seed.unwrap_or_else(|| self.dice.next_u32());
        let play = Play::begin(self.rounds + 1, rules, seed, chairs, now);
        let may_begin = self.is_public || play.work() <= self.spare_work;

        self.starts_at = None;
        for person in self.people.0.iter_mut().filter(|person| seat_of(&play.chairs, person.member.id).is_some()) {
            person.member.is_ready = false;
            if may_begin {
                person.last_round = play.number;
            }
        }
        if may_begin {
            (self.rounds, self.first_round) = (play.number, play.number);
            self.post.send_to_all(&play.message());
            self.play = Some(play);
        } else {
            self.post.send_to_all(&ToClient::Declined(Objection::ComputersBusy));
        }
    }

    /// The step that those players' lines need, if the host has left the pace open and the rules' own is shorter.
    /// No stranger's line slows the others.
    pub(super) fn slowed_step_ms(&self, players: &[&Person]) -> Option<u32> {
        let lag_ms = players.iter().filter(|person| !person.is_away()).map(|person| person.lag_ms).max()?;
        let needed_ms = (lag_ms / MOST_STEPS_AHEAD).next_multiple_of(NOTCH_MS).min(SLOWEST_STEP_MS);
        let may_slow = self.setup.speed.is_none() && self.setup.format != Format::Race && !self.is_public;
        (may_slow && needed_ms > self.usual_step_ms).then_some(needed_ms)
    }
}
