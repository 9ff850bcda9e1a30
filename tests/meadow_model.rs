//! The meadow against a naive model of its rules, on seeded random games.

mod support;

use std::collections::BTreeSet;

use snake_universe::{Action, Cause, Cell, Direction, Gait, Game, Options, Rules, Status, Tail};
use support::{Chance, meadow};

type Point = (i32, i32);

struct Worm {
    /// Head first; a coiled part repeats the last point. It is empty off the board.
    body: Vec<Point>,
    heading: Direction,
    cause: Option<Cause>,
    killer: Option<usize>,
    best: usize,
    dashed_steps: u32,
    died_at: u64,
}

/// The rules written the obvious way. Only where food grows and where a snake comes back are taken from the engine.
struct Model {
    size: Point,
    free_tail: bool,
    stones: BTreeSet<Point>,
    foods: BTreeSet<Point>,
    worms: Vec<Worm>,
    crown: Option<usize>,
    /// The kinds of thing that have happened, so that the test can tell that it met them all.
    seen: BTreeSet<&'static str>,
}

fn point(game: &Game, cell: u32) -> Point {
    let (x, y) = game.board().position(cell);
    (x as i32, y as i32)
}

fn cells_of(game: &Game, kinds: &[Cell]) -> BTreeSet<Point> {
    let cells = (0..game.board().area()).filter(|&cell| kinds.contains(&game.board().get(cell)));
    cells.map(|cell| point(game, cell)).collect()
}

fn worm_of(game: &Game, seat: usize) -> Worm {
    let snake = game.view_of(seat).snake;
    let mut body: Vec<Point> = snake.body().iter().map(|&cell| point(game, cell)).collect();
    body.resize(snake.length() as usize, body[body.len() - 1]);
    Worm { best: body.len(), body, heading: snake.heading(), cause: None, killer: None, dashed_steps: 0, died_at: 0 }
}

impl Model {
    fn of(game: &Game) -> Self {
        Self {
            size: (game.board().width() as i32, game.board().height() as i32),
            free_tail: game.rules().tail() == Tail::Free,
            stones: cells_of(game, &[Cell::Stone]),
            foods: cells_of(game, &[Cell::Food]),
            worms: (0..game.rules().snakes()).map(|seat| worm_of(game, seat)).collect(),
            crown: None,
            seen: BTreeSet::new(),
        }
    }

    fn living(&self) -> Vec<usize> {
        (0..self.worms.len()).filter(|&seat| self.worms[seat].cause.is_none()).collect()
    }

    fn target(&self, seat: usize) -> Point {
        let Worm { body, heading, .. } = &self.worms[seat];
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][*heading as usize];
        (body[0].0 + dx, body[0].1 + dy)
    }

    /// Whether the snake `owner` is in the way on that cell. The tail of one that has crashed gives way.
    fn blocks(&self, owner: usize, movers: &[usize], cell: Point) -> bool {
        let Worm { body, cause, .. } = &self.worms[owner];
        let moves = cause.is_some() || movers.contains(&owner);
        body.contains(&cell)
            && (!self.free_tail
                || !moves
                || self.foods.contains(&self.target(owner))
                || body[..body.len() - 1].contains(&cell))
    }

    /// Moves those snakes by one cell, while the rest stand still.
    fn slither(&mut self, movers: &[usize]) {
        let mut crashes = Vec::new();
        let mut clear = Vec::new();
        for &seat in movers {
            let cell @ (x, y) = self.target(seat);
            match (0..self.worms.len()).find(|&owner| self.blocks(owner, movers, cell)) {
                _ if x < 0 || y < 0 || x >= self.size.0 || y >= self.size.1 => crashes.push((seat, Cause::Wall, None)),
                _ if self.stones.contains(&cell) => crashes.push((seat, Cause::Stone, None)),
                Some(owner) if owner == seat => crashes.push((seat, Cause::Body, None)),
                Some(owner) => {
                    if self.worms[owner].body.last() == Some(&cell) && !movers.contains(&owner) {
                        self.seen.insert("dashed into a standing tail");
                    }
                    crashes.push((seat, Cause::Rival, Some(owner)));
                }
                None => clear.push(seat),
            }
        }
        for &seat in &clear {
            let meeting = clear.iter().copied().filter(|&other| self.target(other) == self.target(seat));
            let most = meeting.clone().map(|other| self.worms[other].body.len()).max();
            let longest = Vec::from_iter(meeting.filter(|&other| Some(self.worms[other].body.len()) == most));
            if longest != [seat] {
                self.seen.insert(if longest.len() == 1 { "lost a meeting" } else { "level meeting" });
                crashes.push((seat, Cause::Rival, (longest.len() == 1).then_some(longest[0])));
            }
        }
        for (seat, cause, killer) in crashes {
            (self.worms[seat].cause, self.worms[seat].killer) = (Some(cause), killer);
        }
        for &seat in movers {
            let cell = self.target(seat);
            let worm = &mut self.worms[seat];
            if worm.cause.is_none() {
                worm.body.insert(0, cell);
                if !self.foods.remove(&cell) {
                    worm.body.pop();
                }
                worm.best = worm.best.max(worm.body.len());
            }
        }
        // A tail that has given way is drawn in.
        let heads = Vec::from_iter(self.living().into_iter().map(|seat| self.worms[seat].body[0]));
        for worm in self.worms.iter_mut().filter(|worm| worm.cause.is_some()) {
            if let [.., before, tail] = &mut worm.body[..]
                && heads.contains(tail)
            {
                *tail = *before;
            }
        }
    }

    /// Plays the step that `game` has just played.
    fn step(&mut self, actions: &[Action], game: &Game) {
        let starters = self.living();
        for &seat in &starters {
            if actions[seat].heading != self.worms[seat].heading.opposite() {
                self.worms[seat].heading = actions[seat].heading;
            }
        }
        let dashers = Vec::from_iter(starters.iter().copied().filter(|&seat| actions[seat].gait == Gait::Dash));
        self.slither(&dashers);
        self.slither(&self.living());
        for seat in dashers {
            self.pay_for_dash(seat);
        }
        self.pass_crown();
        if game.steps() == 1440 {
            return;
        }
        for seat in starters {
            self.bury(seat, game.steps());
        }
        self.bring_back(game);
        let foods = cells_of(game, &[Cell::Food]);
        let fresh = foods.difference(&self.foods).count();
        let wanted = (game.rules().foods() * game.board().area() / 1000) as usize;
        assert!(foods.is_superset(&self.foods) && fresh <= 1 && (fresh == 0 || foods.len() <= wanted));
        self.foods = foods;
    }

    fn pay_for_dash(&mut self, seat: usize) {
        let worm = &mut self.worms[seat];
        worm.dashed_steps += 1;
        if worm.cause.is_none() && worm.dashed_steps.is_multiple_of(3) {
            self.seen.insert(if worm.body.len() > 4 { "paid" } else { "too short to pay" });
            if worm.body.len() > 4 {
                let tail = worm.body.pop().unwrap();
                self.foods.extend(Some(tail).filter(|tail| !worm.body.contains(tail)));
            }
        }
    }

    fn pass_crown(&mut self) {
        let most = self.living().into_iter().map(|seat| self.worms[seat].body.len()).max();
        let longest =
            Vec::from_iter(self.living().into_iter().filter(|&seat| Some(self.worms[seat].body.len()) == most));
        if self.crown.is_none_or(|wearer| !longest.contains(&wearer)) {
            self.crown = (longest.len() == 1).then(|| longest[0]);
        } else if longest.len() > 1 {
            self.seen.insert("kept the crown at a tie");
        }
    }

    fn bury(&mut self, seat: usize, step: u64) {
        let worm = &mut self.worms[seat];
        if worm.cause.is_some() {
            worm.died_at = step;
            worm.body.dedup();
            self.foods.extend(std::mem::take(&mut worm.body).into_iter().step_by(2));
        }
    }

    fn bring_back(&mut self, game: &Game) {
        for seat in 0..self.worms.len() {
            if !self.worms[seat].body.is_empty() || game.status_of(seat) != Status::Running {
                continue;
            }
            let worm = Worm { best: self.worms[seat].best, ..worm_of(game, seat) };
            let (head, away) = (worm.body[0], game.steps() - self.worms[seat].died_at);
            assert!(
                away >= 20 && worm.body == [head; 4] && !self.stones.contains(&head) && !self.foods.contains(&head)
            );
            let is_near = |other: &Point| (other.0 - head.0).abs() + (other.1 - head.1).abs() <= 3;
            assert!(
                !self.worms.iter().any(|other| other.body.contains(&head) || other.body.first().is_some_and(is_near))
            );
            self.seen.insert(if away == 20 { "came back" } else { "waited for a quieter place" });
            self.worms[seat] = worm;
        }
    }

    fn compare(&self, game: &Game) {
        assert_eq!((game.is_over(), game.crown()), (game.steps() == 1440, self.crown));
        let covered = self.worms.iter().flat_map(|worm| worm.body.iter().copied());
        assert_eq!(cells_of(game, &[Cell::Head, Cell::Body]), covered.collect());
        for (seat, worm) in self.worms.iter().enumerate() {
            assert_eq!(game.score_of(seat) as usize, worm.best);
            let crash = game.contestants()[seat].exit.map(|exit| (exit.crash.cause, exit.crash.by.map(usize::from)));
            assert!(game.is_over() || crash == worm.cause.map(|cause| (cause, worm.killer)), "seat {seat}: {crash:?}");
            assert!(worm.cause.is_some() || worm_of(game, seat).body == worm.body, "seat {seat}");
        }
    }
}

/// Mostly a way that looks safe for one cell, toward food if it is right there.
fn random_action(game: &Game, seat: usize, chance: &mut Chance) -> Action {
    let view = game.view_of(seat);
    let first = if chance.below(3) == 0 { Direction::ALL[chance.below(4) as usize] } else { view.snake.heading() };
    let is_careful = game.status_of(seat) == Status::Running && chance.below(12) > 0;
    let ways = (0..4).map(|quarters| first.turned(quarters)).filter(|&way| is_careful && view.target(way).is_ok());
    let to_food = ways.clone().find(|&way| view.target(way).is_ok_and(|cell| view.board.get(cell) == Cell::Food));
    let heading = to_food.or(ways.clone().next()).unwrap_or(first);
    Action { heading, gait: if chance.below(4) == 0 { Gait::Dash } else { Gait::Walk } }
}

#[test]
fn the_engine_agrees_with_the_model_at_every_step() {
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let mut chance = Chance::new(seed);
        let options = Options {
            width: Some(32 + chance.below(12)),
            height: Some(32 + chance.below(12)),
            tail: Some(if seed % 4 == 0 { Tail::Solid } else { Tail::Free }),
            start_length: Some(4 + chance.below(6)),
            foods: Some(20 + chance.below(45)),
            ..meadow(10 + chance.below(7))
        };
        let mut game = Game::new(Rules::new(&options).unwrap(), seed);
        let mut model = Model::of(&game);
        while !game.is_over() {
            let actions =
                Vec::from_iter((0..game.rules().snakes()).map(|seat| random_action(&game, seat, &mut chance)));
            game.act(&actions);
            model.step(&actions, &game);
            model.compare(&game);
        }
        let best = model.worms.iter().map(|worm| worm.best).max();
        let leaders = Vec::from_iter((0..model.worms.len()).filter(|&seat| Some(model.worms[seat].best) == best));
        assert_eq!(game.winner(), (leaders.len() == 1).then(|| leaders[0]));
        seen.append(&mut model.seen);
    }
    let kinds = [
        "came back",
        "dashed into a standing tail",
        "kept the crown at a tie",
        "level meeting",
        "lost a meeting",
        "paid",
        "too short to pay",
        "waited for a quieter place",
    ];
    assert_eq!(Vec::from_iter(seen), kinds);
}
