//! What released versions of the crate offer. Names may be added; if one of these goes or changes, this file no longer
//! compiles.

use std::collections::VecDeque;
use std::error::Error;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use snake_universe::pilot::{Champion, Greedy, Hire, Master, Novice, PILOTS, Pilot, Rival, best_for};
use snake_universe::{
    Board, Cause, Cell, Contest, Controller, Direction, Edges, Ending, Feast, Game, Help, Index, Level, LevelError,
    LevelFault, Limit, Mode, Options, Place, Replay, ReplayError, Rules, RulesError, Snake, Special, Speed, Status,
    Tail, Twists, View,
};

/// Compiles only if each type has all the traits.
macro_rules! implement {
    ($($kind:ty),+ => $($traits:tt)+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            $(check::<$kind>();)+
        };
    };
}

/// Compiles only if each of the type's members has the given type.
macro_rules! members {
    ($owner:ty { $($name:ident: $kind:ty),+ $(,)? }) => {
        $(const _: $kind = <$owner>::$name;)+
    };
}

/// Compiles only if each field is public and has the given type.
macro_rules! fields {
    ($owner:ty { $($name:ident: $kind:ty),+ $(,)? }) => {
        $(const _: fn($owner) -> $kind = |value| value.$name;)+
    };
}

implement!(
    Cause, Cell, Contest, Direction, Edges, Ending, Feast, Help, Limit, Mode, Place, ReplayError, Special, Speed, Status,
    Tail, Twists
    => Copy + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
);
implement!(
    Board, Champion, Game, Greedy, Level, LevelError, LevelFault, Master, Novice, Options, Replay, Rival, Rules,
    RulesError, Snake, View<'_>
    => Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
);
implement!(Board, LevelError, LevelFault, Rules, RulesError, Snake => Eq);
implement!(Greedy, Novice, View<'_> => Copy);
implement!(Champion, Contest, Greedy, Master, Mode, Novice, Options, Rival, Speed, Twists => Default);
implement!(LevelError, ReplayError, RulesError => Error);
implement!(Champion, Greedy, Master, Novice, Rival => Pilot);
implement!(Controller => Unpin);

const _: fn(Index) -> u32 = |index| index;
const _: fn() -> Box<dyn Pilot> = PILOTS[0].1;
const _: &[(&str, Hire)] = PILOTS;
const _: fn(&Rules) -> &'static str = best_for;

members!(Board {
    MIN_SIDE: u32,
    MAX_SIDE: u32,
    width: fn(&Board) -> u32,
    height: fn(&Board) -> u32,
    area: fn(&Board) -> u32,
    edges: fn(&Board) -> Edges,
    cells: fn(&Board) -> &[Cell],
    get: fn(&Board, Index) -> Cell,
    empty_count: fn(&Board) -> u32,
    index: fn(&Board, u32, u32) -> Index,
    position: fn(&Board, Index) -> (u32, u32),
    neighbour: fn(&Board, Index, Direction) -> Option<Index>,
    is_at_edge: fn(&Board, Index, Direction) -> bool,
    open_neighbour: fn(&Board, Index, Direction) -> Option<Index>,
    text: fn(&Board) -> String,
});
members!(Contest { ROUNDS_TO_WIN: u32 });
members!(Controller {
    new: fn(Rules, u32) -> Controller,
    watch: fn(Replay) -> Controller,
    resume: fn(Replay, u32) -> Controller,
    seek: fn(&mut Controller, u32),
    last_step: fn(&Controller) -> Option<u32>,
    game: fn(&Controller) -> &Game,
    turn: fn(&mut Controller, Direction) -> bool,
    set_pilot: fn(&mut Controller, Option<Box<dyn Pilot>>),
    plan: fn(&Controller) -> Vec<Index>,
    next_heading: fn(&Controller) -> Direction,
    tick: fn(&mut Controller),
    advance: fn(&mut Controller, f64) -> u32,
    elapse: fn(&mut Controller, f64, f64),
    tick_if_due: fn(&mut Controller) -> bool,
    progress: fn(&Controller) -> f64,
    splits: fn(&Controller) -> [Option<u64>; 3],
    note_help: fn(&mut Controller, Help),
    had_help: fn(&Controller, Help) -> bool,
    replay: fn(&Controller) -> Result<String, ReplayError>,
    turn_of: fn(&mut Controller, usize, Direction) -> bool,
    set_pilot_of: fn(&mut Controller, usize, Option<Box<dyn Pilot>>),
    seat_bot: fn(&mut Controller, usize, &str),
    blind_copy: fn(&Controller, u32) -> Controller,
    player: fn(&Controller, usize) -> Option<&str>,
    is_person: fn(&Controller, usize) -> bool,
    is_bot: fn(&Controller, usize) -> bool,
    drop_turns: fn(&mut Controller, usize),
    played_ms: fn(&Controller) -> u64,
    wins: fn(&Controller, usize) -> u32,
    has_next_round: fn(&Controller) -> bool,
    next_round: fn(&Controller) -> Controller,
});
members!(Direction {
    ALL: [Direction; 4],
    turned: fn(Direction, u32) -> Direction,
    opposite: fn(Direction) -> Direction,
});
members!(Feast {
    DYES: u32,
    SHORTEST: u32,
    lifetime: fn(&Feast, &Board) -> u32,
});
members!(Game {
    new: fn(Rules, u32) -> Game,
    step: fn(&mut Game, Direction),
    view: fn(&Game) -> View<'_>,
    rules: fn(&Game) -> &Rules,
    board: fn(&Game) -> &Board,
    snake: fn(&Game) -> &Snake,
    seed: fn(&Game) -> u32,
    status: fn(&Game) -> Status,
    steps: fn(&Game) -> u64,
    eaten: fn(&Game) -> u32,
    score: fn(&Game) -> u32,
    interval: fn(&Game) -> u32,
    dye: fn(&Game) -> Option<u32>,
    meal: fn(&Game) -> Option<Cell>,
    vacated: fn(&Game) -> Option<Index>,
    step_each: fn(&mut Game, &[Direction]),
    view_of: fn(&Game, usize) -> View<'_>,
    is_over: fn(&Game) -> bool,
    winner: fn(&Game) -> Option<usize>,
    status_of: fn(&Game, usize) -> Status,
    ending: fn(&Game) -> Option<Ending>,
    score_of: fn(&Game, usize) -> u32,
});
members!(Level {
    parse: fn(&str) -> Result<Level, LevelError>,
    name: fn(&Level) -> &str,
    text: fn(&Level) -> String,
});
members!(Mode {
    ALL: [Mode; 5],
    name: fn(Mode) -> &'static str,
});
members!(Replay {
    parse: fn(&str) -> Result<Replay, ReplayError>,
    steps: fn(&Replay) -> u32,
});
members!(Rules {
    new: fn(&Options) -> Result<Rules, RulesError>,
    key: fn(&Rules) -> String,
    mode: fn(&Rules) -> Mode,
    name: fn(&Rules) -> &str,
    open_cells: fn(&Rules) -> u32,
    start_length: fn(&Rules) -> u32,
    tail: fn(&Rules) -> Tail,
    foods: fn(&Rules) -> u32,
    goal: fn(&Rules) -> u32,
    feast: fn(&Rules) -> Option<&Feast>,
    MOST_SNAKES: usize,
    snakes: fn(&Rules) -> usize,
    contest: fn(&Rules) -> Option<Contest>,
    twists: fn(&Rules) -> Twists,
});
members!(Snake {
    body: fn(&Snake) -> &VecDeque<Index>,
    head: fn(&Snake) -> Index,
    tail: fn(&Snake) -> Index,
    length: fn(&Snake) -> u32,
    coiled: fn(&Snake) -> u32,
    heading: fn(&Snake) -> Direction,
    resolve: fn(&Snake, Direction) -> Direction,
    runs: fn(&Snake) -> Vec<[Index; 2]>,
});
members!(Twists {
    with: fn(Twists, &str) -> Option<Twists>,
    is_empty: fn(Twists) -> bool,
});
const _: fn(Twists) -> Vec<&'static str> = |twists| twists.names().collect();
const _: fn(&str) -> Vec<&'static str> = |name| Twists::conflicts_of(name).collect();
const _: for<'a> fn(&View<'a>) -> Vec<&'a Snake> = |view| view.others().collect();
const _: fn(&View<'_>, Index) -> Option<u64> = |view, cell| view.closes_at(cell);
const _: fn(&View<'_>, Direction) -> Result<Index, Cause> = |view, direction| view.target(direction);
const _: fn(&View<'_>, Direction) -> Option<(u32, Cause)> = |view, direction| view.danger(direction);

fields!(Feast {
    min_wait: u32,
    wait_spread: u32,
    lifetime_percent: u32,
    red_percent: u32,
    gold_percent: u32,
    red_cut: u32,
    red_points: u32,
    gold_points: u32,
    colour_points: u32,
    dyed_food_points: u32,
    dyed_step_percent: u32,
});
fields!(Options {
    mode: Mode,
    width: Option<u32>,
    height: Option<u32>,
    edges: Option<Edges>,
    tail: Option<Tail>,
    start_length: Option<u32>,
    foods: Option<u32>,
    goal: Option<u32>,
    speed: Speed,
    level: Option<Level>,
    snakes: Option<u32>,
    contest: Option<Contest>,
    twists: Option<Twists>,
});
fields!(Special { cell: Index, kind: Cell, dye: u32, steps_left: u32 });
fields!(View<'static> {
    rules: &'static Rules,
    board: &'static Board,
    snake: &'static Snake,
    foods: &'static [Index],
    special: Option<Special>,
    steps: u64,
    seat: usize,
});

// Callers may build these whole, so they can gain no field. `Options` may, as its documentation says.
const _: fn(&'static str, u32, u32) -> Limit = |option, min, max| Limit { option, min, max };
const _: fn(u32, u32) -> Place = |line, column| Place { line, column };
const _: fn(LevelFault, Option<Place>) -> LevelError = |fault, place| LevelError { fault, place };
const _: fn(Mode) -> Options = |mode| Options { mode, ..Options::default() };
const _: Greedy = Greedy;

// Callers may match these with no `_` arm, so they can gain no variant.
const _: fn(Direction) = |(Direction::Up | Direction::Right | Direction::Down | Direction::Left)| ();
const _: fn(Edges) = |(Edges::Wall | Edges::Wrap)| ();
const _: fn(Speed) = |(Speed::Slow | Speed::Normal | Speed::Fast | Speed::Fixed(0..=u32::MAX))| ();
const _: fn(Status) = |(Status::Running | Status::Dead(_) | Status::Won)| ();
const _: fn(Tail) = |(Tail::Free | Tail::Solid)| ();

members!(LevelFault {
    TooLong: LevelFault,
    Empty: LevelFault,
    Size: fn(u32, u32) -> LevelFault,
    Character: fn(char) -> LevelFault,
    Header: fn(String) -> LevelFault,
    TwoHeads: LevelFault,
    NoWayOut: LevelFault,
    Warp: LevelFault,
    Unfinished: LevelFault,
});
members!(RulesError {
    OutOfRange: fn(Limit, u32) -> RulesError,
    SizeBesideLevel: fn(&'static str, u32) -> RulesError,
    Level: fn(LevelError) -> RulesError,
    TwistConflict: fn(&'static str, &'static str) -> RulesError,
});
const _: fn(u32, u32) -> RulesError = |asked, fit| RulesError::TooManySnakes { asked, fit };
members!(Ending {
    Died: fn(Cause) -> Ending,
    Goal: Ending,
    Full: Ending,
    Last: Ending,
    Points: Ending,
});
members!(Status { Dead: fn(Cause) -> Status, });

#[test]
fn variants_keep_their_numbers() {
    macro_rules! numbered {
        ($kind:ident: $($variant:ident),+) => {
            for (place, variant) in [$($kind::$variant),+].into_iter().enumerate() {
                assert_eq!(variant as usize, place, "{variant:?}");
            }
        };
    }
    numbered!(Cause: Wall, Stone, Body, Rival, Time, Chest, Crate, Statue, Mine, Shield, Arrow);
    numbered!(
        Cell: Empty, Stone, Body, Head, Food, Red, Gold, Colour, Warp, Toadstool, Key, Chest, Crate, Mark, Statue, Mine,
        Arrow
    );
    numbered!(Contest: Duel, Arena);
    numbered!(Direction: Up, Right, Down, Left);
    numbered!(Edges: Wall, Wrap);
    numbered!(Help: Pilot, Rewind, Stepwise);
    numbered!(Mode: Classic, Terminal, Torus, Console, Feast);
    numbered!(ReplayError: NotAReplay, CutShort, Altered, Newer, TooLarge, Outgrown);
    numbered!(Tail: Free, Solid);
    assert_eq!((size_of::<Cell>(), size_of::<Direction>()), (1, 1));
}

#[test]
fn constants_keep_their_values() {
    assert_eq!([Board::MIN_SIDE, Board::MAX_SIDE, Feast::DYES, Feast::SHORTEST], [4, 256, 4, 2]);
    assert_eq!(Mode::ALL.map(Mode::name), ["classic", "terminal", "torus", "console", "feast"]);
    let pilots: Vec<_> = PILOTS.iter().take(5).map(|&(name, _)| name).collect();
    assert_eq!(pilots, ["greedy", "champion", "novice", "rival", "master"]);
    assert_eq!(
        Twists::all_names().take(16).collect::<Vec<_>>().join(" "),
        "flip walls portals statues wings mice poison keys crates mines shields arrows beads mirror dark peace"
    );
    assert_eq!((Rules::MOST_SNAKES, Contest::ROUNDS_TO_WIN, Contest::default()), (8, 3, Contest::Duel));
    assert_eq!((Mode::default(), Speed::default()), (Mode::Classic, Speed::Normal));
}

#[test]
fn a_pilot_needs_only_steer() {
    struct Climber;
    impl Pilot for Climber {
        fn steer(&mut self, _: &View<'_>) -> Direction {
            Direction::Up
        }
    }
    let hire: Hire = || Box::new(Climber);
    let mut controller = Controller::new(Rules::new(&Options::default()).unwrap(), 1);
    controller.set_pilot(Some(hire()));
    controller.tick();
    assert_eq!((controller.game().snake().heading(), Climber.plan()), (Direction::Up, Vec::<Index>::new()));
    assert_eq!(Climber.name(), "program");
}
