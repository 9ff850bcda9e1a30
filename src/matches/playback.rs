//! A replay that steers a match.

use super::Match;
use crate::board::Direction;
use crate::replay::{Cursor, Moment, Part, Replay, Turns};
use crate::rules::Rules;

/// A place in a replay. The match that it steers keeps no log, so that a seek need not copy one.
pub(crate) struct Playback {
    replay: Replay,
    /// By seat.
    cursors: Vec<Cursor>,
}

impl Playback {
    /// The place before the first step, and the match as it then stood.
    pub fn open(replay: Replay) -> (Self, Match) {
        let Moment { game, cursors, .. } = replay.moment_before(0).clone();
        let mut watched = Match { helps: replay.helps(), ..Match::of(game) };
        watched.game.reserve();
        for (seat, part) in watched.parts.iter_mut().enumerate() {
            let Part { player, wins, .. } = replay.part(seat);
            *part = Part { player: player.clone(), wins: *wins, turns: Turns::default() };
        }
        (Self { replay, cursors }, watched)
    }

    #[inline]
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The direction of that seat's coming step.
    #[inline]
    pub fn next_heading(&self, watched: &Match, seat: usize) -> Direction {
        self.cursors[seat].direction(watched.game.steps() + 1, watched.game.contestants()[seat].snake.heading())
    }

    /// Plays one step of a match that is not at the replay's end.
    pub fn step(&mut self, watched: &mut Match) {
        let mut inputs = [Direction::Up; Rules::MOST_SNAKES];
        for (seat, input) in inputs.iter_mut().enumerate().take(self.cursors.len()) {
            *input = self.next_heading(watched, seat);
            let turns = &self.replay.part(seat).turns;
            self.cursors[seat].pass(watched.game.steps() + 1, turns).expect("checking the replay read every turn");
        }
        watched.play_unrecorded(inputs);
        self.replay.make_forfeits(&mut watched.game);
    }

    /// Moves the match to `step`, or to the replay's end if that comes first.
    pub fn seek(&mut self, watched: &mut Match, step: u32) {
        let goal = u64::from(step.min(self.replay.steps()));
        let nearest = self.replay.moment_before(step);
        let is_on_the_way = (nearest.game.steps()..=goal).contains(&watched.game.steps());
        if !is_on_the_way {
            Moment { game: watched.game, cursors: self.cursors, stopwatch: watched.stopwatch } = nearest.clone();
            watched.game.reserve();
        }
        for _ in watched.game.steps()..goal {
            self.step(watched);
        }
    }

    /// Lets the match go on by itself: it gets the log up to here, and today's rule for a rescue.
    pub fn hand_over(&self, watched: &mut Match) {
        watched.game.allow_rescue_from(0);
        for (seat, part) in watched.parts.iter_mut().enumerate() {
            part.turns = self.replay.part(seat).turns.before(&self.cursors[seat]);
        }
    }
}
