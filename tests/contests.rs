//! Several snakes: how they start, who steers them, and their replays.

mod support;

use snake_universe::pilot::{Greedy, Pilot};
use snake_universe::{
    Cell, Contest, Controller, Direction, Edges, Game, Help, Mode, Options, Replay, ReplayError, Rules, RulesError,
    Status,
};
use support::seal::seal;
use support::{Chance, deal, maze, picture, sized};

fn several(snakes: u32, options: Options) -> Options {
    Options { snakes: Some(snakes), ..options }
}

fn arena(snakes: u32) -> Options {
    Options { contest: Some(Contest::Arena), ..several(snakes, Options::default()) }
}

fn greedy() -> Option<Box<dyn Pilot>> {
    Some(Box::new(Greedy))
}

fn starts(options: &Options) -> Vec<((u32, u32), Direction)> {
    let game = Game::new(Rules::new(options).unwrap(), 1);
    let snakes = (0..game.rules().snakes()).map(|seat| game.view_of(seat).snake);
    snakes.map(|snake| (game.board().position(snake.head()), snake.heading())).collect()
}

/// Greedy pilots in every seat from `first` on.
fn piloted(options: &Options, seed: u32, first: usize) -> Controller {
    let mut play = deal(options, seed);
    for seat in first..play.game().rules().snakes() {
        play.set_pilot_of(seat, greedy());
    }
    play
}

fn standing(game: &Game) -> (String, Vec<(Status, u32)>) {
    (
        picture(game.board()),
        (0..game.rules().snakes()).map(|seat| (game.status_of(seat), game.score_of(seat))).collect(),
    )
}

#[test]
fn the_board_and_the_food_grow_with_the_snakes() {
    for (snakes, size) in [(1, (20, 16)), (2, (22, 18)), (4, (26, 20)), (8, (34, 28))] {
        let game = Game::new(Rules::new(&several(snakes, Options::default())).unwrap(), 1);
        assert_eq!(((game.board().width(), game.board().height()), game.view().foods.len()), (size, snakes as usize));
        assert_eq!(game.rules().contest(), (snakes > 1).then_some(Contest::Duel));
    }
}

#[test]
fn every_count_that_fits_starts_whole_with_a_way_ahead_and_one_more_is_refused() {
    for mode in [Mode::Classic, Mode::Torus, Mode::Console] {
        for (width, height) in (4..12).flat_map(|width| (4..12).map(move |height| (width, height))) {
            let board = Options { mode, ..sized(width, height) };
            let fit = (width * height / 8).min(8);
            for snakes in 2..=fit {
                let game = Game::new(Rules::new(&several(snakes, board.clone())).unwrap(), 1);
                let views: Vec<_> = (0..snakes as usize).map(|seat| game.view_of(seat)).collect();
                let covered = game.board().cells().iter().filter(|&&cell| matches!(cell, Cell::Head | Cell::Body));
                assert_eq!(covered.count(), views.len() * game.snake().body().len(), "{snakes} on {width}×{height}");
                assert!(views.iter().all(|view| view.target(view.snake.heading()).is_ok()));
            }
            if fit < 8 {
                let error = Rules::new(&several(fit + 1, board)).unwrap_err();
                assert_eq!(error, RulesError::TooManySnakes { asked: fit + 1, fit });
            }
        }
    }
    let error = Rules::new(&several(8, sized(4, 4))).unwrap_err();
    assert_eq!(error.to_string(), "only 2 snakes fit on this board, not 8");
}

#[test]
fn an_even_number_of_snakes_and_their_food_look_the_same_after_half_a_turn() {
    let boards = [
        Options::default(),
        sized(13, 13),
        sized(9, 12),
        maze(&"....##......##....\n..................\n".repeat(4)[..133]),
    ];
    for (board, snakes, seed) in
        boards.iter().flat_map(|board| (0..40).map(move |seed| (board, 2 + seed % 4 * 2, seed)))
    {
        let snakes = if board.level.is_some() { 2 } else { snakes };
        let game = Game::new(Rules::new(&several(snakes, board.clone())).unwrap(), seed);
        assert!(game.board().cells().iter().eq(game.board().cells().iter().rev()), "{}", game.board().text());
    }
}

#[test]
fn every_snake_is_as_near_to_its_first_food() {
    for (snakes, foods, side) in [(2, 1, 13), (2, 1, 14), (2, 3, 13), (3, 3, 20), (4, 4, 20), (5, 5, 24), (8, 8, 30)] {
        for seed in 0..20 {
            let options = Options { foods: Some(foods), ..several(snakes, sized(side, side)) };
            let game = Game::new(Rules::new(&options).unwrap(), seed);
            let nearest = |&((x, y), _): &((u32, u32), Direction)| {
                let places = game.view().foods.iter().map(|&food| game.board().position(food));
                places.map(|food| food.0.abs_diff(x) + food.1.abs_diff(y)).min()
            };
            let distances: Vec<_> = starts(&options).iter().map(nearest).collect();
            assert!(distances.iter().all(|&distance| distance == distances[0]), "{}", game.board().text());
            assert_eq!(game.view().foods.len(), foods as usize);
        }
    }
}

#[test]
fn a_maze_gives_its_starts_in_order_and_the_rest_lie_far_apart() {
    let marked = maze(".v..#...\n....#...\n....#.^.\n>...#...");
    let expected = [((1, 0), Direction::Down), ((6, 2), Direction::Up), ((0, 3), Direction::Right)];
    for snakes in 1..=3 {
        assert_eq!(starts(&several(snakes, marked.clone())), expected[..snakes as usize]);
    }
    assert_eq!(Rules::new(&several(4, marked)).unwrap_err(), RulesError::TooManySnakes { asked: 4, fit: 3 });

    let plain = maze(&format!(">...........#...\n{}", "................\n".repeat(13)));
    let heads = starts(&several(4, plain));
    for (seat, &((x, y), _)) in heads.iter().enumerate() {
        assert!(heads[..seat].iter().all(|(other, _)| other.0.abs_diff(x) + other.1.abs_diff(y) >= 10), "{heads:?}");
    }
}

#[test]
fn two_that_mirror_each_other_draw_even_if_they_would_go_round_for_ever() {
    let options = Options { edges: Some(Edges::Wrap), foods: Some(1), ..several(2, sized(13, 13)) };
    let mut play = deal(&options, 3);
    for _ in 0..2000 {
        play.tick();
    }
    let game = play.game();
    assert!(game.is_over() && (600..700).contains(&game.steps()), "{} steps", game.steps());
    assert_eq!(game.winner(), None);
}

#[test]
fn no_seat_wins_more_than_its_share() {
    for (options, games) in [
        (several(2, sized(11, 11)), 2000),
        (Options { contest: Some(Contest::Arena), ..several(4, sized(14, 14)) }, 200),
    ] {
        let snakes = options.snakes.unwrap() as usize;
        let mut wins = vec![0.0; snakes];
        for seed in 0..games {
            let mut chance = Chance::new(seed);
            let mut game = Game::new(Rules::new(&options).unwrap(), seed);
            while !game.is_over() {
                let wander = |seat| {
                    let first = Direction::ALL[chance.below(4) as usize];
                    let view = game.view_of(seat);
                    (0..4).map(|quarters| first.turned(quarters)).find(|&way| view.target(way).is_ok()).unwrap_or(first)
                };
                let ways: Vec<Direction> = (0..snakes).map(wander).collect();
                game.step_each(&ways);
            }
            game.winner().inspect(|&seat| wins[seat] += 1.0);
        }
        let share = wins.iter().sum::<f64>() / snakes as f64;
        assert!(share > 30.0 && wins.iter().all(|&won| (won - share).abs() < 3.0 * share.sqrt()), "{wins:?}");
    }
}

#[test]
fn an_arena_brings_a_snake_back_after_15_steps_with_a_clear_run_and_no_old_turns() {
    let mut play = piloted(&arena(4), 5, 1);
    while play.game().status() == Status::Running {
        play.tick();
    }
    for _ in 0..15 {
        assert!(matches!(play.game().status(), Status::Dead(_)) && !play.turn(Direction::Up));
        play.tick();
    }
    let view = play.game().view();
    assert_eq!((play.game().status(), view.snake.length()), (Status::Running, 3));
    assert!(view.danger(play.next_heading()).is_none_or(|(steps, _)| steps >= 3));
}

#[test]
fn a_lone_person_has_the_grace_wait_in_any_seat_and_two_have_none() {
    for (pilot_seat, steps) in [(None, 1), (Some(0), 0), (Some(1), 0)] {
        let mut play = deal(&several(2, maze("......\n.....>\n<.....\n......")), 1);
        pilot_seat.inspect(|&seat| play.set_pilot_of(seat, greedy()));
        assert_eq!(play.advance(100.0) + play.advance(40.0), steps);
    }
}

#[test]
fn a_rival_is_no_help_until_no_person_is_left() {
    for (first_piloted, is_helped) in [(2, false), (1, false), (0, true)] {
        let mut play = piloted(&several(2, Options::default()), 1, first_piloted);
        play.tick();
        assert_eq!(play.had_help(Help::Pilot), is_helped);
    }
}

#[test]
fn a_match_is_watched_scrubbed_and_resumed() {
    let feast = Options { mode: Mode::Feast, ..arena(3) };
    for options in [several(2, Options::default()), arena(8), feast, several(3, maze(&"..#.......\n".repeat(9)))] {
        let mut play = piloted(&options, 9, 0);
        let mut history = vec![standing(play.game())];
        while !play.game().is_over() {
            play.tick();
            history.push(standing(play.game()));
        }
        let text = play.replay().unwrap();
        assert!(text.starts_with("snk2"));
        let replay = Replay::parse(&text).unwrap();
        let mut watched = Controller::watch(replay.clone());
        for step in [history.len() - 1, 0, 5, 1, history.len() / 2] {
            watched.seek(step as u32);
            assert_eq!(standing(watched.game()), history[step]);
        }
        assert_eq!(Controller::resume(replay.clone(), u32::MAX).replay().unwrap(), text);

        let mut resumed = Controller::resume(replay, 3);
        assert_eq!(resumed.player(1), Some("greedy"));
        resumed.set_pilot(greedy());
        for expected in &history[4..] {
            resumed.tick();
            assert_eq!(&standing(resumed.game()), expected);
        }
    }
}

#[test]
fn a_resumed_match_gives_each_seat_back_to_its_player() {
    let mut play = deal(&several(3, Options::default()), 1);
    play.set_pilot_of(0, greedy());
    play.tick();
    play.set_pilot_of(2, greedy());
    let mut resumed = Controller::resume(Replay::parse(&play.replay().unwrap()).unwrap(), u32::MAX);
    let takes_turn = [0, 1, 2].map(|seat| {
        let aside = resumed.game().view_of(seat).snake.heading().turned(1);
        resumed.turn_of(seat, aside)
    });
    assert_eq!(
        (takes_turn, [0, 1, 2].map(|seat| resumed.player(seat))),
        ([false, true, true], [Some("greedy"), None, None])
    );
}

#[test]
fn what_this_release_does_not_know_in_a_replay_is_newer_and_not_altered() {
    let mut play = piloted(&several(2, Options::default()), 1, 0);
    play.tick();
    let text = play.replay().unwrap();
    let payload = &text[10..text.len() - 8];
    // "_A" is an empty section with the tag 15.
    assert_eq!(Replay::parse(&seal('2', &format!("{payload}_A"))).unwrap_err(), ReplayError::Newer);
    assert_eq!(Replay::parse(&seal('2', &payload[..payload.len() - 2])).unwrap_err(), ReplayError::Altered);

    // Any one changed character gives another game or an error, and the revision is among them.
    let changed = (0..payload.len()).flat_map(|place| {
        "Aak_".chars().map(move |sign| format!("{}{sign}{}", &payload[..place], &payload[place + 1..]))
    });
    let errors: Vec<ReplayError> = changed.filter_map(|payload| Replay::parse(&seal('2', &payload)).err()).collect();
    assert!(errors.contains(&ReplayError::Newer) && errors.contains(&ReplayError::Altered));
}

#[test]
fn each_count_and_contest_has_its_own_key_and_a_lone_snake_has_no_contest() {
    let key = |options: &Options| Rules::new(options).unwrap().key();
    let board = || Options { foods: Some(2), ..sized(20, 16) };
    let keys = [
        board(),
        several(2, board()),
        several(3, board()),
        Options { contest: Some(Contest::Arena), ..several(2, board()) },
    ];
    assert_eq!(keys.iter().map(key).collect::<std::collections::BTreeSet<_>>().len(), keys.len());
    assert_eq!(key(&several(2, sized(18, 22))), key(&several(2, Options::default())));
    assert_eq!(deal(&arena(1), 1).replay(), deal(&Options::default(), 1).replay());
}

#[test]
fn a_match_goes_to_three_wins_and_its_standing_and_help_outlast_a_reload() {
    let mut play = piloted(&several(2, Options::default()), 1, 1);
    for wins in 1..=3 {
        play = Controller::resume(Replay::parse(&play.replay().unwrap()).unwrap(), u32::MAX);
        assert!(!play.has_next_round() && play.had_help(Help::Stepwise) == (wins > 1));
        play.note_help(Help::Stepwise);
        play.turn(Direction::Down);
        while !play.game().is_over() {
            play.tick();
        }
        assert_eq!(([play.wins(0), play.wins(1)], play.has_next_round()), ([0, wins], wins < 3));
        play = play.next_round();
        assert!(play.is_person(0) && !play.is_person(1));
    }
    assert_eq!((play.wins(1), play.had_help(Help::Stepwise), play.game().seed()), (0, false, 4));
}
