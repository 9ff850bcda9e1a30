//! A model of someone who steers by what their screen shows, and notes where that turned out to be wrong.

use std::collections::BTreeMap;

use snake_universe::net::{Advance, Client, Round, SharedView};
use snake_universe::pilot::{Character, Novice, Pilot};
use snake_universe::{Cause, Contest, Direction, Event, Gait, Game, Index};

use super::network::Dice;

/// A late turn may be on its way for this many more steps, in which the client cannot know where it will be made.
const LATE_STEPS: u64 = 8;
/// In a meadow they begin a dash for no reason on one step in so many, and end it on one in the second many.
const DASH_WHIMS: [u64; 2] = [24, 4];

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The turns that were drawn, of a snake that lived to make them.
    pub turns: u32,
    /// Those that the server made on the cell where they were drawn.
    pub turns_as_seen: u32,
    /// The steps that were drawn as a dash, and those of them that the server played as one.
    pub dashes: u32,
    pub dashes_as_seen: u32,
    pub steps_drawn: u32,
    /// The times that the head was drawn where it never came, with no crash, late turn or late dash to explain it.
    pub taken_back: u32,
    pub deaths: u32,
    /// Deaths on a rival's body that was not yet drawn there at the last moment for a turn.
    pub unseen: u32,
    /// Those of them that a guess of "straight on" would have shown, and those that were marked as doubtful.
    pub guessed: u32,
    pub marked: u32,
}

impl std::iter::Sum for Tally {
    fn sum<Each: Iterator<Item = Self>>(tallies: Each) -> Self {
        tallies.fold(Self::default(), |sum, one| Self {
            turns: sum.turns + one.turns,
            turns_as_seen: sum.turns_as_seen + one.turns_as_seen,
            dashes: sum.dashes + one.dashes,
            dashes_as_seen: sum.dashes_as_seen + one.dashes_as_seen,
            steps_drawn: sum.steps_drawn + one.steps_drawn,
            taken_back: sum.taken_back + one.taken_back,
            deaths: sum.deaths + one.deaths,
            unseen: sum.unseen + one.unseen,
            guessed: sum.guessed + one.guessed,
            marked: sum.marked + one.marked,
        })
    }
}

/// A step of the player's own snake, as it was first drawn.
struct Drawn {
    head: Index,
    turn: Option<(Index, Direction)>,
    is_dashing: bool,
}

/// What the screen showed at the last moment before a step.
#[derive(Default)]
struct Sight {
    rivals: Vec<Index>,
    guessed: Vec<Index>,
    marked: Vec<Index>,
}

pub struct Person {
    /// Without this they never press a key.
    pub steers: bool,
    /// Whether they keep off the cells that are marked as doubtful, where they can.
    pub heeds_marks: bool,
    /// Whether to note what the screen shows of rivals, which takes time.
    pub notes_sights: bool,
    pub tally: Tally,
    /// The server's step and the time, for each that was shown.
    pub shown_at: Vec<(u64, f64)>,
    dice: Dice,
    press_at: Option<f64>,
    round: u32,
    drawn: BTreeMap<u64, Drawn>,
    sights: BTreeMap<u64, Sight>,
    /// Steps up to this one were drawn on a path that a late turn or a crash has undone.
    excused_until: u64,
}

fn shared(client: &Client) -> Option<(&SharedView, usize)> {
    let Round::Shared(view) = client.round()? else { return None };
    Some((view, client.seat()?))
}

impl Person {
    pub fn new(seed: u64) -> Self {
        Self {
            steers: true,
            heeds_marks: false,
            notes_sights: false,
            tally: Tally::default(),
            shown_at: Vec::new(),
            dice: Dice::new(seed),
            press_at: None,
            round: 0,
            drawn: BTreeMap::new(),
            sights: BTreeMap::new(),
            excused_until: 0,
        }
    }

    pub fn press_if_due(&mut self, client: &mut Client, now: f64) {
        if self.press_at.take_if(|at| *at <= now).is_none() {
            return;
        }
        let (game, seat) = match (client.round(), client.seat()) {
            (Some(Round::Shared(view)), Some(seat)) => (view.predicted(), seat),
            (Some(Round::Race(race)), _) if race.steered().is_some() => (race.steered().unwrap().game(), 0),
            _ => return,
        };
        let own = &game.contestants()[seat];
        if !own.is_playing() {
            return;
        }
        let view = game.view_of(seat);
        let marked = if self.heeds_marks { client.doubtful_cells() } else { Vec::new() };
        let is_sure =
            |way: &Direction| view.target(*way).is_ok_and(|cell| marked.iter().all(|&(mark, _)| mark != cell));
        let is_meadow = game.rules().contest() == Some(Contest::Meadow);
        let action = if is_meadow { Character::Hunter.act(&view) } else { Novice::default().act(&view) };
        let wanted = action.heading;
        let way = [wanted].into_iter().chain(Direction::ALL).find(is_sure).unwrap_or(wanted);
        let key = if own.dizzy > 0 { way.opposite() } else { way };
        let has_whim = is_meadow && own.is_dashing != (self.dice.below(DASH_WHIMS[usize::from(own.is_dashing)]) == 0);
        let dashes = (action.gait == Gait::Dash || has_whim) && view.dash_target(way).is_some();
        if way != own.snake.heading() {
            client.turn(key, now);
        }
        client.dash(dashes, now);
    }

    pub fn watch_frame(&mut self, client: &mut Client, now: f64) {
        if self.round != client.changes()[1] {
            (self.round, self.excused_until) = (client.changes()[1], 0);
            self.drawn.clear();
            self.sights.clear();
        }
        self.note_sight(client, now);
        loop {
            let before = shared(client).map(|(view, seat)| {
                [view.predicted(), view.confirmed().game()].map(|game| {
                    let snake = &game.contestants()[seat].snake;
                    (snake.head(), snake.heading())
                })
            });
            let step_before = shared(client).map_or(0, |(view, _)| view.predicted().steps());
            let Some(advance) = client.advance(now) else { return };
            if advance != Advance::Confirmed && self.steers {
                // A key may come at any moment of the step, the very last included.
                self.press_at = Some(now + self.dice.below(step_ms(client) - 8) as f64);
            }
            let (Some((view, seat)), Some([predicted, confirmed])) = (shared(client), before) else { continue };
            match advance {
                Advance::Predicted => self.note_drawn(view.predicted(), seat, predicted),
                Advance::Jump => self.drawn.clear(),
                Advance::Confirmed | Advance::Both => {
                    self.shown_at.push((view.confirmed().game().steps(), now));
                    self.compare(view, seat, confirmed.0, client.seats()[seat].is_minded);
                    let has_gone_back = view.predicted().steps() < step_before;
                    let is_steered =
                        view.predicted().contestants()[seat].is_playing() && !client.seats()[seat].is_minded;
                    self.tally.taken_back += u32::from(has_gone_back && is_steered);
                }
            }
        }
    }

    fn note_sight(&mut self, client: &Client, now: f64) {
        let Some((view, seat)) = shared(client).filter(|_| self.notes_sights) else { return };
        // What is learnt once a step is due, or has been drawn, comes too late.
        if view.progress(now)[0] == 1.0 || self.drawn.contains_key(&(view.predicted().steps() + 1)) {
            return;
        }
        let game = view.confirmed().game();
        let mut sight =
            Sight { marked: client.doubtful_cells().iter().map(|&(cell, _)| cell).collect(), ..Sight::default() };
        for (_, rival) in
            game.contestants().iter().enumerate().filter(|&(other, one)| other != seat && one.is_on_board())
        {
            sight.rivals.extend(rival.cells());
            let ahead = std::iter::successors(Some(rival.snake.head()), |&cell| {
                game.board().neighbour(cell, rival.snake.heading())
            });
            sight.guessed.extend(ahead.take(view.predicted().steps().saturating_sub(game.steps()) as usize + 1));
        }
        self.sights.insert(view.predicted().steps() + 1, sight);
    }

    fn note_drawn(&mut self, game: &Game, seat: usize, (from, heading): (Index, Direction)) {
        let own = &game.contestants()[seat];
        // Under twists a heading may also change by itself, and an event tells of a turn.
        let turn = game.events().iter().find_map(|event| match *event {
            Event::Turned { seat: mover, cell, heading } if mover == seat => Some((cell, heading)),
            Event::Moved { seat: mover, .. }
                if mover == seat && !game.rules().twists().names().any(|twist| twist != "dark") =>
            {
                (own.snake.heading() != heading).then_some((from, own.snake.heading()))
            }
            _ => None,
        });
        if own.is_on_board() {
            self.drawn.entry(game.steps()).or_insert(Drawn {
                head: own.snake.head(),
                turn,
                is_dashing: own.is_dashing,
            });
            self.tally.steps_drawn += 1;
        }
    }

    fn compare(&mut self, view: &SharedView, seat: usize, from: Index, is_minded: bool) {
        let game = view.confirmed().game();
        let own = &game.contestants()[seat];
        let drawn = self.drawn.remove(&game.steps());
        let sight = self.sights.remove(&game.steps());
        let is_own =
            |wanted: fn(&Event) -> Option<usize>| game.events().iter().any(|event| wanted(event) == Some(seat));
        let has_crashed = is_own(|event| if let Event::Died { seat, .. } = *event { Some(seat) } else { None });
        let has_bumped = is_own(|event| if let Event::Waited { seat, .. } = *event { Some(seat) } else { None });
        let entered = game.events().iter().find_map(|event| match *event {
            Event::Moved { seat: mover, entry, .. } if mover == seat => Some(entry),
            _ => None,
        });
        let mut is_late = false;
        if let Some((cell, way)) = drawn.as_ref().and_then(|drawn| drawn.turn).filter(|_| !is_minded) {
            let has_turned =
                own.snake.heading() == way || (entered.is_some() && entered == game.board().neighbour(from, way));
            is_late = from != cell || !has_turned;
            self.tally.turns += 1;
            self.tally.turns_as_seen += u32::from(!is_late);
        }
        if let Some(drawn) = drawn.as_ref().filter(|_| !is_minded && own.is_playing()) {
            is_late |= drawn.is_dashing != own.is_dashing;
            self.tally.dashes += u32::from(drawn.is_dashing);
            self.tally.dashes_as_seen += u32::from(drawn.is_dashing && own.is_dashing);
        }
        if has_crashed {
            self.note_death(game, seat, sight);
            self.drawn.clear();
        }
        let last_drawn = self.drawn.last_key_value().map_or(game.steps(), |(&step, _)| step);
        if is_late || has_crashed || has_bumped || is_minded {
            self.excused_until = last_drawn + if is_late { LATE_STEPS } else { 0 };
        }
        // A head that ate a food which flips has been on that cell, though it ends the step at the other end.
        let has_come_to = |drawn: Index| {
            let is_meal_there = |event: &Event| matches!(*event, Event::Ate { seat: eater, cell, .. } if (eater, cell) == (seat, drawn));
            drawn == own.snake.head() || game.events().iter().any(is_meal_there)
        };
        if drawn.is_some_and(|drawn| !has_come_to(drawn.head)) && game.steps() > self.excused_until {
            self.tally.taken_back += 1;
            self.excused_until = last_drawn;
        }
    }

    fn note_death(&mut self, game: &Game, seat: usize, sight: Option<Sight>) {
        let own = &game.contestants()[seat];
        let is_on_rival = own.exit.is_some_and(|exit| exit.crash.cause == Cause::Rival && !exit.crash.is_meeting);
        let cell = game.board().neighbour(own.snake.head(), own.snake.heading());
        self.tally.deaths += 1;
        if let Some((sight, cell)) = sight.zip(cell).filter(|(sight, cell)| is_on_rival && !sight.rivals.contains(cell))
        {
            self.tally.unseen += 1;
            self.tally.guessed += u32::from(sight.guessed.contains(&cell));
            self.tally.marked += u32::from(sight.marked.contains(&cell));
        }
    }
}

fn step_ms(client: &Client) -> u64 {
    match client.round() {
        Some(Round::Shared(view)) => view.predicted().interval().into(),
        _ => 100,
    }
}
