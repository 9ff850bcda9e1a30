//! Positions as pictures, so that a test states the one that it needs.
//!
//! Rows are separated by white space. `.` is floor, `#` stone, `O` food, and `R`, `G` and `C` are special foods. `H` is
//! the head, and every other cell of the snake is one of `^>v<`, pointing along the body toward the head.
//! Among several snakes each head is the digit of its seat. A twin is `h` and `X`.
//!
//! The twists' things have the letters of `Board::text`, but that `P` is a food of a pair and one of `urdl` is an arrow.
//! All that is pictured belongs to one food.

use super::{Contestant, Cover, Special, Thing, Twin, World};
use crate::board::{Cell, Direction, Index};
use crate::game::Game;
use crate::rules::{Contest, Options, Rules};
use crate::snake::Snake;
use crate::twist_set::Trait;

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];
const ARROW_THINGS: [char; 4] = ['u', 'r', 'd', 'l'];
/// How long a pictured special food has left.
const SPECIAL_STEPS: u32 = 3;

impl Game {
    /// The game in a picture, under options that leave out the size. What `start_length` has beyond the picture is
    /// coiled, and a snake of one cell heads right.
    pub(crate) fn pictured(options: &Options, picture: &str) -> Self {
        let rows: Vec<&str> = picture.split_whitespace().collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the rows differ in length");
        let signs: Vec<char> = rows.concat().chars().collect();
        let cells_with = |sign| (0..).zip(&signs).filter(move |&(_, &other)| other == sign).map(|(cell, _)| cell);

        let width = Some(rows[0].len() as u32);
        let snakes = signs.iter().filter(|&&sign| sign == 'H' || sign.is_ascii_digit()).count();
        let sized = Options { width, height: Some(rows.len() as u32), snakes: Some(snakes as u32), ..options.clone() };
        let is_meadow = options.contest == Some(Contest::Meadow);
        let mut rules = Rules::new(&Options { contest: options.contest.filter(|_| !is_meadow), ..sized }).unwrap();
        if is_meadow {
            // No real one is so small. It grows no food, so that a picture shows all that a snake has left.
            (rules.contest, rules.foods) = (options.contest, 0);
        }
        let mut world = World::new(&rules, 1, &crate::twist::HOOKS);
        for cell in cells_with('#') {
            rules.layout.set(cell, Cell::Stone);
        }
        world.board = rules.layout.clone();
        world.cover = Cover::new(rules.layout.area(), snakes, rules.twists.have(Trait::AllowsCrossing));

        for seat in 0..snakes {
            let head = cells_with(world.head_sign(seat)).next().expect("a seat has no head");
            world.contestants[seat].snake = world.lay_pictured_snake(&signs, head, options.start_length.unwrap_or(0));
            for &cell in world.contestants[seat].snake.body() {
                world.cover.change(seat, cell, 1);
            }
        }
        for (cell, &sign) in (0..).zip(&signs) {
            world.put_pictured(cell, sign, rules.is_twisted());
        }
        for kind in [Cell::Red, Cell::Gold, Cell::Colour] {
            for cell in cells_with(kind.letter()) {
                world.board.set(cell, kind);
                world.twist_states.feast.special = Some(Special { cell, kind, dye: 2, steps_left: SPECIAL_STEPS });
            }
        }
        assert_eq!(world.picture(), rows.join(" "), "the picture is no position");
        Self::of(rules, world)
    }

    /// The same position, with a change to the thing on that cell.
    pub(crate) fn with_thing(self, cell: Index, change: impl Fn(&mut Thing)) -> Self {
        let mut world = self.world().clone();
        change(world.things.get_mut(cell).expect("the cell has no thing"));
        Self::of(self.rules().clone(), world)
    }

    /// The same position, as if that many steps had led to it.
    pub(crate) fn after_steps(self, steps: u64) -> Self {
        Self::of(self.rules().clone(), World { steps, ..self.world().clone() })
    }
}

impl World {
    fn head_sign(&self, seat: usize) -> char {
        if self.contestants.len() == 1 { 'H' } else { char::from(b'0' + seat as u8) }
    }

    fn put_pictured(&mut self, cell: Index, sign: char, is_twisted: bool) {
        let of_meal = [Cell::Food, Cell::Toadstool, Cell::Key, Cell::Chest, Cell::Crate, Cell::Mark];
        let known = of_meal.into_iter().chain([Cell::Statue, Cell::Mine]).find(|kind| kind.letter() == sign);
        let thing = match (known, ARROW_THINGS.iter().position(|&arrow| arrow == sign)) {
            (Some(kind), _) => Thing::new(cell, kind, of_meal.contains(&kind).into()),
            (_, Some(way)) => Thing { heading: Direction::ALL[way], ..Thing::new(cell, Cell::Arrow, 0) },
            _ if sign == 'P' => {
                let twin =
                    if self.things.of_meals().any(|thing| thing.twin.is_some()) { Twin::Second } else { Twin::First };
                Thing { twin: Some(twin), ..Thing::new(cell, Cell::Food, 1) }
            }
            _ => return,
        };
        self.board.set(cell, thing.kind);
        self.foods.extend((thing.kind == Cell::Food).then_some(cell));
        if is_twisted {
            self.things.insert(thing);
        }
    }

    fn lay_pictured_snake(&mut self, signs: &[char], head: Index, least_length: u32) -> Snake {
        let mut tail = head;
        let mut ways = Vec::new();
        while let Some((behind, way)) = self.arrow_into(signs, tail) {
            tail = behind;
            ways.push(way);
        }
        let coiled = least_length.saturating_sub(ways.len() as u32 + 1);
        let mut snake = Snake::new(vec![tail], Direction::Right, 1 + coiled);
        for &way in ways.iter().rev() {
            self.stamp(snake.head(), Cell::Body);
            let (cell, passage) = self.board.exit(snake.head(), way).unwrap();
            snake.extend(cell, way, passage);
        }
        self.stamp(head, Cell::Head);
        snake
    }

    /// The neighbour whose arrow points at a cell, and the way that it points.
    fn arrow_into(&self, signs: &[char], cell: Index) -> Option<(Index, Direction)> {
        Direction::ALL.into_iter().find_map(|way| {
            let behind = self.board.neighbour(cell, way.opposite())?;
            (signs[behind as usize] == ARROWS[way as usize]).then_some((behind, way))
        })
    }

    /// The rows, joined by spaces. A body cell that no snake accounts for, or that a jump left from, shows as `X`.
    pub(crate) fn picture(&self) -> String {
        let sign = |&cell: &Cell| match cell {
            Cell::Empty => '.',
            Cell::Stone => '#',
            Cell::Head => 'h',
            other => other.letter(),
        };
        let mut signs: Vec<char> = self.board.cells().iter().map(sign).collect();
        for thing in self.things.all().iter().filter(|thing| self.board.get(thing.cell) == thing.kind) {
            if thing.kind == Cell::Arrow {
                signs[thing.cell as usize] = ARROW_THINGS[thing.heading as usize];
            } else if thing.twin.is_some() {
                signs[thing.cell as usize] = 'P';
            }
        }
        for (seat, Contestant { snake, .. }) in self.contestants.iter().enumerate().filter(|(_, one)| one.is_on_board())
        {
            assert_eq!(self.board.get(snake.head()), Cell::Head, "the board has lost the head of seat {seat}");
            signs[snake.head() as usize] = self.head_sign(seat);
            for (&ahead, &cell) in snake.body().iter().zip(snake.body().iter().skip(1)) {
                if cell == snake.head() && self.twists.have(Trait::AllowsCrossing) {
                    continue;
                }
                assert_eq!(self.board.get(cell), Cell::Body, "the board has lost cell {cell} of the snake");
                let way = Direction::ALL.into_iter().find(|&way| self.board.neighbour(cell, way) == Some(ahead));
                assert!(way.is_some() || self.twists.have(Trait::AltersMovement), "the snake has come apart");
                signs[cell as usize] = way.map_or('X', |way| ARROWS[way as usize]);
            }
        }
        let rows: Vec<String> = signs.chunks(self.board.width() as usize).map(String::from_iter).collect();
        rows.join(" ")
    }
}
