//! Every game can go on or end, whatever its rules and however it has been played.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::{compatible, twisted};
use crate::pilot::{Novice, Pilot, Rival};
use crate::rng::{Dice, Stream};
use crate::{Contest, Controller, Direction, Edges, Ending, Game, Level, Options, Replay, Rules, Tail, Twists};

/// More than the longest that a rescue takes on these boards.
const PATIENCE: u64 = 2500;

/// Small boards, on which a snake is soon in trouble: open, or with stones and warps anywhere.
fn cramped_rules(snakes: impl Strategy<Value = u32>) -> impl Strategy<Value = Rules> {
    let names = proptest::sample::subsequence(Vec::from_iter(Twists::all_names()), 0..=6);
    let signs = proptest::collection::vec(proptest::sample::select(&['.', '.', '.', '.', '#'][..]), 81);
    let maze = proptest::option::of((signs, proptest::collection::vec(0..81usize, 0..=3)));
    let board = (4..=9usize, 4..=9usize, maze, any::<[bool; 2]>());
    let game = (names, proptest::bool::weighted(0.8), snakes, any::<bool>(), 1..=3u32);
    (board, game).prop_filter_map("no legal rules", |(board, game)| {
        let (width, height, maze, [wraps, has_solid_tail]) = board;
        let (mut names, is_peaceful, snakes, is_arena, foods) = game;
        names.extend(is_peaceful.then_some("peace"));
        let mut options = Options {
            edges: wraps.then_some(Edges::Wrap),
            tail: has_solid_tail.then_some(Tail::Solid),
            snakes: Some(snakes),
            contest: is_arena.then_some(Contest::Arena),
            foods: Some(foods),
            ..twisted(&compatible(names))
        };
        if let Some((mut signs, warps)) = maze {
            for (place, sign) in warps.into_iter().zip(['2', 'b', '?']) {
                signs[place % (width * height)] = sign;
            }
            let rows = Vec::from_iter(signs.chunks(width).take(height).map(String::from_iter));
            options.level = Some(Level::parse(&format!("warps: on\n{}", rows.join("\n"))).ok()?);
        } else {
            (options.width, options.height) = (Some(width as u32), Some(height as u32));
        }
        Rules::new(&options).ok()
    })
}

fn for_all(cases: u32, rules: impl Strategy<Value = Rules>, check: impl Fn(Game, Dice)) {
    let rng_seed = RngSeed::Fixed(1);
    let config =
        ProptestConfig { cases, rng_seed, max_shrink_iters: 0, failure_persistence: None, ..Default::default() };
    let outcome = TestRunner::new(config).run(&(rules, any::<u32>()), |(rules, seed)| {
        check(Game::new(rules, seed), Dice::new(seed, Stream::Food, u32::MAX));
        Ok(())
    });
    outcome.unwrap();
}

/// Whether some steps lead to a meal or to the game's end. It tries them all, and knows nothing of any rule.
fn can_eat_or_end(game: &Game) -> bool {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([game.clone()]);
    while let Some(position) = waiting.pop_front() {
        for way in Direction::ALL {
            let mut next = position.clone();
            next.step(way);
            if next.is_over() || next.eaten() > game.eaten() {
                return true;
            }
            let snake = next.snake();
            let cells = Vec::from_iter(snake.body().iter().copied());
            // Food moves on every third step.
            if seen.insert((next.board().text(), cells, snake.length(), snake.heading() as u8, next.steps() % 3)) {
                waiting.push_back(next);
            }
        }
    }
    false
}

#[test]
fn a_lone_snake_can_always_eat_again_or_end_its_game() {
    for_all(600, cramped_rules(Just(1)), |mut game, mut dice| {
        let mut pilot = Rival::default();
        let mut hunger = 0;
        while !game.is_over() && hunger < PATIENCE && (game.steps() < 1000 || hunger > 0) {
            let eaten = game.eaten();
            let is_random = dice.below(if hunger > 100 { 2 } else { 30 }) == 0;
            game.step(if is_random { Direction::Up.turned(dice.below(4)) } else { pilot.steer(&game.view()) });
            hunger = if game.eaten() > eaten { 0 } else { hunger + 1 };
        }
        assert!(game.is_over() || hunger == 0 || can_eat_or_end(&game), "it is stuck:\n{}", game.board().text());
    });
}

#[test]
fn every_contest_ends() {
    for_all(150, cramped_rules(2..=4u32), |mut game, mut dice| {
        // The last of five rings closes before an arena's clock runs out.
        while !game.is_over() && game.steps() < Contest::ARENA_STEPS {
            game.step_each(&[(); 4].map(|()| Direction::Up.turned(dice.below(4))));
        }
        assert!(game.is_over(), "it goes on:\n{}", game.board().text());
    });
}

fn play_on(play: &mut Controller, steps: u32) {
    play.set_pilot(Some(Box::new(Novice)));
    for _ in 0..steps {
        play.tick();
    }
}

/// Novice seals itself in among its statues at step 298.
fn sealed_in(steps: u32, earliest_rescue: u64) -> Controller {
    let mut game = Game::new(Rules::new(&twisted("statues peace")).unwrap(), 1);
    game.allow_rescue_from(earliest_rescue);
    let mut play = Controller::from(crate::Match::of(game));
    play_on(&mut play, steps);
    play
}

fn reopened(play: &Controller, step: u32) -> Controller {
    Controller::resume(Replay::parse(&play.replay().unwrap()).unwrap(), step)
}

#[test]
fn statues_that_seal_a_snake_in_crumble_and_its_replay_holds_that() {
    let (rescued, stuck) = (sealed_in(600, 0), sealed_in(600, u64::MAX));
    assert_eq!(stuck.game().eaten(), sealed_in(298, 0).game().eaten());
    assert!(rescued.game().eaten() > stuck.game().eaten());
    assert_eq!(reopened(&rescued, 600).game().world().checksum(), rescued.game().world().checksum());
    assert_eq!(reopened(&rescued, 600).replay(), rescued.replay());
    assert_eq!(reopened(&rescued, 600).game().rules().key(), stuck.game().rules().key());
}

#[test]
fn a_game_keeps_its_text_until_it_is_rescued() {
    let first = sealed_in(600, 0).game().first_rescue().unwrap() as u32;
    assert_eq!(sealed_in(first - 1, 0).replay(), sealed_in(first - 1, u64::MAX).replay());
}

#[test]
fn a_replay_with_no_rescue_plays_as_it_did_and_is_rescued_once_it_goes_on() {
    let stuck = sealed_in(600, u64::MAX);
    let mut play = reopened(&stuck, 600);
    assert_eq!((play.game().world().checksum(), play.replay()), (stuck.game().world().checksum(), stuck.replay()));
    play_on(&mut play, 200);
    assert!(play.game().eaten() > stuck.game().eaten());
    assert_eq!(reopened(&play, 800).game().world().checksum(), play.game().world().checksum());
}

#[test]
fn a_snake_that_a_warp_has_shut_in_gets_food_until_it_fills_its_room() {
    let maze = Level::parse("warps: on\n>2.....#b.\n.......#..\n.......###\n..........").unwrap();
    let rules = Rules::new(&Options { level: Some(maze), start_length: Some(1), ..twisted("peace") }).unwrap();
    let mut play = Controller::new(rules, 1);
    play.tick();
    play_on(&mut play, 1000);
    assert_eq!((play.game().ending(), play.game().snake().length()), (Some(Ending::Full), 4));
}

#[test]
fn a_snake_that_waits_by_choice_is_left_alone() {
    let mut game = Game::new(Rules::new(&twisted("crates peace")).unwrap(), 1);
    for _ in 0..2 * PATIENCE {
        game.step(Direction::Up);
    }
    assert_eq!(game.first_rescue(), None);
}

#[test]
fn a_novice_that_cannot_die_never_stops_looking() {
    let mut play = Controller::new(Rules::new(&twisted("peace")).unwrap(), 1);
    play_on(&mut play, 30_000);
    let eaten = play.game().eaten();
    play_on(&mut play, 2000);
    assert!(play.game().eaten() > eaten || play.game().is_over());
}
