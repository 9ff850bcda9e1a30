//! Finding the way where twists have bent the rules. It knows no twist: it tries each step on a copy of the game, and
//! asks `aim` what lies beyond.

use crate::board::{Board, Cell, Direction, Index, Touch};
use crate::rules::Rules;
use crate::step;
use crate::view::View;
use crate::world::{Editor, World};

/// Room for this many cells beyond the snake's length is as good as any more.
const SPARE_ROOM: u32 = 4;

/// What a step leads to. The fields are compared in order, and more is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    is_alive: bool,
    /// The room that the snake has there, as far as it needs any.
    room_percent: u32,
    is_uncontested: bool,
    eaten: u32,
    /// The steps to the next food, counted down from the largest number.
    nearness: u32,
}

/// The step that keeps room and leads to food. Without `keeps_room`, the one that leads to food. Ties go to `first`.
pub(in crate::pilot) fn choose(
    view: &View<'_>,
    keeps_room: bool,
    first: Direction,
    is_risky: &dyn Fn(Index) -> bool,
) -> Direction {
    let mut best = (Prospect::default(), view.snake.heading());
    for way in (0..4).map(|quarters| first.turned(quarters)).filter(|&way| view.snake.resolve(way) == way) {
        let Ok(cell) = view.target(way) else { continue };
        let mut prospect = survey(view.rules, &after_step(view, way), view.seat);
        prospect.is_uncontested = !is_risky(cell);
        if !keeps_room {
            prospect.room_percent = 0;
        }
        if prospect > best.0 {
            best = (prospect, way);
        }
    }
    best.1
}

/// The others are taken to go straight on, or to turn aside where that would kill them.
fn after_step(view: &View<'_>, way: Direction) -> World {
    let mut ways = [way; Rules::MOST_SNAKES];
    for seat in (0..view.rules.snakes()).filter(|&seat| seat != view.seat) {
        let other = view.world.view(view.rules, seat);
        let mut choices = [0, 1, 3].into_iter().map(|quarters| other.snake.heading().turned(quarters));
        ways[seat] = choices.find(|&way| other.target(way).is_ok()).unwrap_or(other.snake.heading());
    }
    let mut world = view.world.blind_copy(0);
    step::play_stages(&mut Editor::new(view.rules, &mut world, &mut Vec::new()), ways);
    world
}

fn survey(rules: &Rules, world: &World, seat: usize) -> Prospect {
    let own = &world.contestants()[seat];
    let view = world.view(rules, seat);
    let head = own.snake.head();
    let meal = std::cell::Cell::new(None);
    let steps = view.board.steps_by(&[head], &|from, way| {
        let is_possible = match world.thing(from) {
            _ if from == head => own.resolve(way) == way,
            Some(thing) if view.board.get(from) == Cell::Arrow => thing.heading == way,
            // What lies behind a crate is not reached by pushing it.
            _ => view.board.get(from) != Cell::Crate,
        };
        let step = view.aim(from, way).ok().filter(|_| is_possible)?;
        if step.touch == Touch::Feed && meal.get().is_none() {
            meal.set(Some(from));
        }
        Some(step.to)
    });
    let to_food = meal.get().map_or(Board::UNREACHED, |from| steps[from as usize]);
    let to_meal = view.twists.hooks().fold(to_food, |least, twist| least.min(twist.steps_to_food(&view, &steps)));
    let reached = steps.iter().filter(|&&steps| steps != Board::UNREACHED).count() as u32 - 1;
    // A snake that can follow its tail never runs out of room.
    let follows_tail = own.snake.length() > 2 && steps[own.snake.tail() as usize] != Board::UNREACHED;
    let needed = own.snake.length() + SPARE_ROOM;
    Prospect {
        is_alive: true,
        room_percent: if follows_tail || world.is_over() { 100 } else { 100 * reached.min(needed) / needed },
        is_uncontested: true,
        eaten: own.eaten,
        nearness: Board::UNREACHED - to_meal,
    }
}
