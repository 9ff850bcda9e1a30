//! The engine against a naive model of the rules, on seeded random games.

mod support;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake_universe::{Cause, Cell, Controller, Direction, Edges, Game, Mode, Options, Replay, Status, Tail};
use support::{deal, sized};

type Point = (i32, i32);

/// The rules written the obvious way. Only where food lands is taken from the engine.
struct Model {
    size: Point,
    wraps: bool,
    free_tail: bool,
    /// Head first; a coiled part repeats the last point.
    body: Vec<Point>,
    heading: Direction,
    queue: Vec<Direction>,
    status: Status,
}

impl Model {
    fn of(game: &Game) -> Self {
        let mut body = points(game, game.snake().body().iter().copied());
        body.resize(game.snake().length() as usize, body[body.len() - 1]);
        Self {
            size: (game.board().width() as i32, game.board().height() as i32),
            wraps: game.board().edges() == Edges::Wrap,
            free_tail: game.rules().tail() == Tail::Free,
            body,
            heading: Direction::Right,
            queue: Vec::new(),
            status: Status::Running,
        }
    }

    fn reverses(&self, from: Direction, to: Direction) -> bool {
        to == from.opposite() && self.body.len() > 1
    }

    fn turn(&mut self, turn: Direction) -> bool {
        let by_then = self.queue.iter().fold(self.heading, |from, &to| if self.reverses(from, to) { from } else { to });
        let is_taken =
            self.status == Status::Running && self.queue.len() < 2 && turn != by_then && !self.reverses(by_then, turn);
        if is_taken {
            self.queue.push(turn);
        }
        is_taken
    }

    fn tick(&mut self, foods: &[Point]) {
        if self.status != Status::Running {
            return;
        }
        if !self.queue.is_empty() {
            let turn = self.queue.remove(0);
            self.heading = if self.reverses(self.heading, turn) { self.heading } else { turn };
        }
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][self.heading as usize];
        let beyond = (self.body[0].0 + dx, self.body[0].1 + dy);
        let target = (beyond.0.rem_euclid(self.size.0), beyond.1.rem_euclid(self.size.1));
        if target != beyond && !self.wraps {
            self.status = Status::Dead(Cause::Wall);
        } else if self.body[..self.body.len() - usize::from(self.free_tail)].contains(&target) {
            self.status = Status::Dead(Cause::Body);
        } else {
            self.body.insert(0, target);
            if !foods.contains(&target) {
                self.body.pop();
            }
            if self.occupied().len() as i32 == self.size.0 * self.size.1 {
                self.status = Status::Won;
            }
        }
    }

    fn occupied(&self) -> Vec<Point> {
        let mut cells = self.body.clone();
        cells.dedup();
        cells
    }
}

fn points(game: &Game, cells: impl Iterator<Item = u32>) -> Vec<Point> {
    cells.map(|cell| game.board().position(cell)).map(|(x, y)| (x as i32, y as i32)).collect()
}

/// The cells that the runs cover, head first, and the number of runs that the shape needs.
fn unfold_runs(game: &Game) -> (Vec<Point>, usize) {
    let mut cells = Vec::new();
    for run in game.snake().runs() {
        let ends = points(game, run.into_iter());
        let (dx, dy) = (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1);
        assert!(dx == 0 || dy == 0, "a run is straight");
        cells.extend(
            (0..=(dx + dy).abs()).map(|along| (ends[0].0 + dx.signum() * along, ends[0].1 + dy.signum() * along)),
        );
    }
    cells.dedup();
    let moves: Vec<Point> = cells.windows(2).map(|pair| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1)).collect();
    let wraps = |(dx, dy): Point| (dx + dy).abs() > 1;
    let corners = moves.windows(2).filter(|pair| pair[0] != pair[1] && !wraps(pair[0]) && !wraps(pair[1])).count();
    let needed = 1 + corners + moves.iter().filter(|&&step| wraps(step)).count();
    (cells, needed)
}

fn options(modes: &'static [Mode]) -> impl Strategy<Value = Options> {
    (prop::sample::select(modes), 4..9u32, 4..9u32, any::<[bool; 2]>(), 1..9u32, prop_oneof![1..4u32, Just(64)])
        .prop_map(|(mode, width, height, [wraps, free], length, foods)| Options {
            mode,
            edges: Some(if wraps { Edges::Wrap } else { Edges::Wall }),
            tail: Some(if free { Tail::Free } else { Tail::Solid }),
            start_length: Some(length),
            foods: Some(foods),
            ..sized(width, height)
        })
}

/// Below 4 a key press, otherwise a step; from 5 up with a saving turn first, or games would be too short to tell much.
fn keys_for(input: usize, controller: &Controller) -> Vec<Direction> {
    let view = controller.game().view();
    let is_safe = |direction: &Direction| view.target(view.snake.resolve(*direction)).is_ok();
    match input {
        0..=3 => vec![Direction::ALL[input]],
        5.. if !is_safe(&controller.next_heading()) => Direction::ALL.into_iter().filter(is_safe).take(1).collect(),
        _ => Vec::new(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_engine_agrees_with_the_model(
        options in options(&[Mode::Classic, Mode::Terminal, Mode::Torus, Mode::Console]),
        seed: u32,
        inputs in prop::collection::vec(0..16usize, 0..300),
    ) {
        let mut controller = deal(&options, seed);
        let mut model = Model::of(controller.game());
        for input in inputs {
            for key in keys_for(input, &controller) {
                prop_assert_eq!(controller.turn(key), model.turn(key));
            }
            if input >= 4 {
                model.tick(&points(controller.game(), controller.game().view().foods.iter().copied()));
                controller.tick();
            }
            let (game, occupied) = (controller.game(), model.occupied());
            prop_assert_eq!((game.status(), game.snake().heading()), (model.status, model.heading));
            prop_assert_eq!(game.snake().length() as usize, model.body.len());
            prop_assert_eq!(&points(game, game.snake().body().iter().copied()), &occupied);
            prop_assert_eq!(unfold_runs(game), (occupied.clone(), game.snake().runs().len()));

            let count = |kind| game.board().cells().iter().filter(|&&cell| cell == kind).count();
            let room = game.board().area() as usize - occupied.len();
            prop_assert_eq!((count(Cell::Head), count(Cell::Body)), (1, occupied.len() - 1));
            prop_assert_eq!(count(Cell::Food), room.min(game.rules().foods() as usize));
            prop_assert_eq!(count(Cell::Empty), game.board().empty_count() as usize);
        }
    }

    #[test]
    fn any_game_plays_again_from_its_replay(
        options in options(&Mode::ALL),
        seed: u32,
        inputs in prop::collection::vec(0..16usize, 0..400),
    ) {
        let mut controller = deal(&options, seed);
        for input in inputs {
            keys_for(input, &controller).into_iter().for_each(|key| _ = controller.turn(key));
            if input >= 4 {
                controller.tick();
            }
        }
        let text = controller.replay().unwrap();
        let again = Controller::resume(Replay::parse(&text).unwrap(), u32::MAX);
        let facts = |game: &Game| (game.rules().clone(), game.board().clone(), game.status(), game.steps(), game.score());
        prop_assert_eq!(facts(again.game()), facts(controller.game()));
        prop_assert_eq!(unfold_runs(again.game()).0, points(again.game(), again.game().snake().body().iter().copied()));
        prop_assert_eq!(again.replay().unwrap(), text);
    }
}
