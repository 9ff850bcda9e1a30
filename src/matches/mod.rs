//! A match as anyone may play it, on a device or on a server: the game, its log, the rounds and who sat where.

mod playback;
mod rounds;

pub(crate) use playback::Playback;

use crate::action::Action;
use crate::board::Direction;
use crate::checksum::Checksum;
use crate::game::{Game, Inputs};
use crate::pilot::Character;
use crate::player::Player;
use crate::replay::{self, Help, Helps, Part, Replay, ReplayError, Run};
use crate::rules::Rules;
use crate::stopwatch::Stopwatch;
use crate::world::Contestant;

/// A [`Game`] with its record and its players, and the rounds that led to it. A lone snake's game is a match of one round.
///
/// It has no keys, clock or pilots, so it can be cloned to roll back to, and sent to another thread. Two that get the same
/// steps and forfeits stay equal on any platform. A [`Controller`](crate::Controller) adds what one device needs.
#[derive(Clone, Debug)]
pub struct Match {
    game: Game,
    /// By seat.
    parts: Vec<Part>,
    stopwatch: Stopwatch,
    helps: Helps,
    /// The steps of the rounds before this one. A replay does not hold them.
    earlier_steps: u64,
}

impl Match {
    /// Deals the first round, with a nameless person in each seat.
    pub fn new(rules: Rules, seed: u32) -> Self {
        Self::of(Game::new(rules, seed))
    }

    pub(crate) fn of(game: Game) -> Self {
        let parts = vec![Part::default(); game.rules().snakes()];
        Self { game, parts, stopwatch: Stopwatch::default(), helps: Helps::default(), earlier_steps: 0 }
    }

    /// A replay played to `step`, or to its end if that comes first, to go on from.
    ///
    /// Step 0 is a new game on the same rules and seed. Any other step before the end counts as [`Help::Rewind`].
    pub fn resume(replay: &Replay, step: u32) -> Self {
        let (mut playback, mut resumed) = Playback::open(replay.clone());
        if step == 0 {
            // A deal can be dear, so the replay's own serves unless a forfeit came before its first step.
            if resumed.game.contestants().iter().any(Contestant::has_forfeited) {
                resumed.game = Game::new(resumed.game.rules().clone(), resumed.game.seed());
            }
            playback.hand_over(&mut resumed);
            if resumed.parts.iter().all(|part| part.wins == 0) {
                resumed.helps = Helps::default();
            }
            return resumed;
        }
        playback.seek(&mut resumed, step);
        playback.hand_over(&mut resumed);
        if step < replay.steps() {
            resumed.note_help(Help::Rewind);
        }
        resumed
    }

    /// This position to try moves on. Its chance comes from `seed` alone, so it tells nothing of this game's future. It
    /// has no past either, and so its replay means nothing.
    pub fn blind_copy(&self, seed: u32) -> Self {
        let parts = self.parts.iter().map(|part| Part { wins: part.wins, ..Part::default() }).collect();
        Self { parts, ..Self::of(self.game.blind_copy(seed)) }
    }

    /// The round on the board.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who has that seat.
    ///
    /// # Panics
    ///
    /// For a seat that the game does not have.
    #[inline]
    pub fn player(&self, seat: usize) -> &Player {
        &self.parts[seat].player
    }

    /// Gives a seat to that player, for the whole of this round's replay and for later rounds.
    ///
    /// # Panics
    ///
    /// For a seat that the game does not have.
    pub fn set_player(&mut self, seat: usize, player: Player) {
        self.parts[seat].player = player;
    }

    /// Plays and records one step with a heading for each seat, unless the round is over.
    ///
    /// A snake goes straight on if its seat is past the end of the list, or if it cannot take that heading. These are
    /// headings and not keys: swapping those of a poisoned person is up to whoever reads the keys.
    pub fn step(&mut self, headings: &[Direction]) {
        self.step_by(&|seat| headings.get(seat).map(|&heading| heading.into()), &|_| None);
    }

    /// The same, where snakes in the meadow may dash.
    pub fn act(&mut self, actions: &[Action]) {
        self.step_by(&|seat| actions.get(seat).copied(), &|_| None);
    }

    /// The same, given what each seat wants, and the character that chose that on seeing this very position.
    #[inline(always)]
    pub(crate) fn step_by(
        &mut self,
        wanted: &dyn Fn(usize) -> Option<Action>,
        chooser: &dyn Fn(usize) -> Option<Character>,
    ) {
        if self.game.is_over() {
            return;
        }
        let inputs = self.game.resolve_all(wanted);
        let step = self.game.steps() + 1;
        for (seat, part) in self.parts.iter_mut().enumerate() {
            part.log.note(step, self.game.contestant(seat), inputs[seat]);
            if self.game.rules().is_meadow() {
                // A pilot is not asked again after a forfeit, so its choice may be of another position.
                let is_first = step == 1 && !self.game.contestants().iter().any(Contestant::has_forfeited);
                part.character = chooser(seat).filter(|&character| is_first || part.character == Some(character));
            }
        }
        self.play_unrecorded(&inputs);
    }

    #[inline]
    fn play_unrecorded(&mut self, inputs: &Inputs) {
        self.stopwatch.time_step(&mut self.game, inputs);
    }

    /// Puts those seats out of this round, as [`Game::forfeit`] does. The replay holds it.
    ///
    /// # Panics
    ///
    /// For a seat that the game does not have.
    pub fn forfeit(&mut self, seats: &[usize]) {
        self.game.forfeit(seats);
        for part in self.parts.iter_mut().filter(|_| !seats.is_empty()) {
            part.character = None;
        }
    }

    /// Makes room in a seat's log ahead of time, so that the steps that take those turns allocate nothing.
    pub(crate) fn reserve_turns(&mut self, seat: usize, turns: usize) {
        self.parts[seat].log.turns.reserve(turns);
    }

    /// A number that is equal for matches in the same position and with the same rounds won, on every platform.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::continuing(self.game.checksum());
        sum.add_list(self.parts.iter().map(|part| part.wins));
        sum.value()
    }

    /// The playing time of this round in ms, as the sum of the steps' intervals.
    pub fn played_ms(&self) -> u64 {
        self.stopwatch.played_ms()
    }

    /// The playing time at which the first snake had eaten 25, 50 and 100 foods.
    pub fn splits(&self) -> [Option<u64>; 3] {
        self.stopwatch.splits()
    }

    /// What the first snake has achieved in this round.
    pub fn run(&self) -> Run {
        Run::of(&self.game, &self.stopwatch, self.helps)
    }

    /// Marks the match, and its replays, as helped.
    #[inline]
    pub fn note_help(&mut self, help: Help) {
        self.helps.insert(help);
    }

    /// Whether the match has had that help.
    pub fn had_help(&self, help: Help) -> bool {
        self.helps.contains(help)
    }

    /// This round so far as URL-safe text, with the rounds that each seat had won before it.
    ///
    /// # Errors
    ///
    /// [`ReplayError::Outgrown`], once the round has gone past a replay's limits.
    pub fn replay(&self) -> Result<String, ReplayError> {
        replay::write(&self.game, self.helps, &self.parts)
    }
}
