//! A replay that steers a match.

use super::Match;
use crate::action::Action;
use crate::game::NO_INPUTS;
use crate::replay::{Bookmark, Moment, Part, Replay};

/// A place in a replay. The match that it steers keeps no log, so that a seek need not copy one.
pub(crate) struct Playback {
    replay: Replay,
    /// By seat.
    bookmarks: Vec<Bookmark>,
}

impl Playback {
    /// The place before the first step, and the match as it then stood.
    pub fn open(replay: Replay) -> (Self, Match) {
        let Moment { game, bookmarks, .. } = replay.moment_before(0).clone();
        let mut watched = Match { helps: replay.helps(), ..Match::of(game) };
        watched.game.reserve();
        for (seat, part) in watched.parts.iter_mut().enumerate() {
            let Part { player, wins, .. } = replay.part(seat);
            *part = Part { player: player.clone(), wins: *wins, ..Part::default() };
        }
        (Self { replay, bookmarks }, watched)
    }

    #[inline]
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// What that seat does on the coming step.
    #[inline]
    pub fn next_action(&self, watched: &Match, seat: usize) -> Action {
        self.bookmarks[seat].action(watched.game.steps() + 1, watched.game.contestant(seat))
    }

    /// Plays one step of a match that is not at the replay's end.
    pub fn step(&mut self, watched: &mut Match) {
        let mut inputs = NO_INPUTS;
        for (seat, input) in inputs.iter_mut().enumerate().take(self.bookmarks.len()) {
            *input = self.next_action(watched, seat);
            let log = &self.replay.part(seat).log;
            let passed = self.bookmarks[seat].pass(watched.game.steps() + 1, log);
            assert!(passed.is_ok(), "checking the replay read every turn");
        }
        watched.play_unrecorded(&inputs);
        self.replay.make_forfeits(&mut watched.game);
    }

    /// Moves the match to `step`, or to the replay's end if that comes first.
    pub fn seek(&mut self, watched: &mut Match, step: u32) {
        let goal = u64::from(step.min(self.replay.steps()));
        let nearest = self.replay.moment_before(step);
        let is_on_the_way = (nearest.game.steps()..=goal).contains(&watched.game.steps());
        if !is_on_the_way {
            Moment { game: watched.game, bookmarks: self.bookmarks, stopwatch: watched.stopwatch } = nearest.clone();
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
            let Part { log, character, .. } = self.replay.part(seat);
            (part.log, part.character) = (log.before(&self.bookmarks[seat]), *character);
        }
    }
}
