//! The dash and the crown, as pictures. `world/picture.rs` has the notation.
//!
//! Every scene is also played with its first two seats swapped, and must come out the same but for that.

use crate::{Action, Cause, Contest, Direction, Event, Gait, Game, Options, Presence, Status};

/// `moves` has a word for each step, with a letter for each seat: a small one walks, and a capital dashes.
fn play(picture: &str, moves: &str) -> Game {
    let mut game = Game::pictured(&Options { contest: Some(Contest::Meadow), ..Options::default() }, picture);
    let action = |letter: char| Action {
        heading: Direction::ALL["urdl".find(letter.to_ascii_lowercase()).unwrap()],
        gait: if letter.is_uppercase() { Gait::Dash } else { Gait::Walk },
    };
    for word in moves.split_whitespace() {
        game.act(&Vec::from_iter(word.chars().map(action)));
    }
    game
}

/// A letter for each seat: `-` plays on, `w`, `s` and `b` hit a wall, a stone or itself, and `r` hit a rival.
fn fates(game: &Game) -> String {
    let letter = |seat| match game.status_of(seat) {
        Status::Dead(cause) => char::from(b"wsbrt"[cause as usize]),
        _ => '-',
    };
    (0..game.rules().snakes()).map(letter).collect()
}

#[track_caller]
fn check(before: &str, moves: &str, after: &str, expected: &str) -> Game {
    let swap_heads = |picture: &str| picture.replace('0', "?").replace('1', "0").replace('?', "1");
    let swap =
        |words: &str| Vec::from_iter(words.split(' ').map(|word| String::from_iter(word.chars().rev()))).join(" ");
    let (game, swapped) = (play(before, moves), play(&swap_heads(before), &swap(moves)));
    assert_eq!((game.world().picture().as_str(), fates(&game).as_str()), (after, expected));
    assert_eq!((swapped.world().picture(), fates(&swapped)), (swap_heads(after), swap(expected)), "swapped");
    assert_eq!([game.score_of(0), game.score_of(1)], [swapped.score_of(1), swapped.score_of(0)]);
    assert_eq!(game.crown(), swapped.crown().map(|seat| 1 - seat));
    game
}

fn killer_of(game: &Game, seat: usize) -> Option<u8> {
    game.contestants()[seat].exit.unwrap().crash.by
}

#[test]
fn a_dash_takes_two_cells_to_a_walks_one_and_turns_before_the_first() {
    let game = check(">>0... ...... ...... >>1...", "Rr", "..>>0. ...... ...... .>>1..", "--");
    assert_eq!(Vec::from_iter(game.contestants().iter().map(|one| one.is_dashing)), [true, false]);
    check(">>0... ...... ...... ...>1.", "Dr", "..v... ..v... ..0... ....>1", "--");
}

#[test]
fn a_dash_eats_on_both_of_its_cells() {
    let game = check(">>0OO. ...... ...... >>1...", "Rr", ">>>>0. ...... ...... .>>1..", "--");
    assert_eq!((game.score_of(0), game.eaten(), game.steps()), (5, 2, 1));
}

#[test]
fn every_third_step_of_a_dash_drops_a_segment_as_food_even_across_a_rest() {
    let rest = "............... ...............";
    let before = format!(">>>>>0......... {rest} >1.............");
    check(&before, "Rr Rr", &format!("....>>>>>0..... {rest} ..>1..........."), "--");
    let game = check(&before, "Rr Rr Rr", &format!("......O>>>>0... {rest} ...>1.........."), "--");
    assert_eq!((game.snake().length(), game.score()), (5, 6));
    check(&before, "Rr rr Rr rr Rr", &format!("........O>>>>0. {rest} .....>1........"), "--");
}

#[test]
fn a_snake_of_four_dashes_for_nothing() {
    check(
        ">>>0...... .......... .......... >1........",
        "Rr Rr Rr",
        "......>>>0 .......... .......... ...>1.....",
        "--",
    );
}

#[test]
fn either_cell_of_a_dash_can_kill() {
    check(">>0#.. ...... ...... >>1...", "Rr", "O.O#.. ...... ...... .>>1..", "s-");
    check(">>0.#. ...... ...... >>1...", "Rr", ".O.O#. ...... ...... .>>1..", "s-");
    check("..>>0. ...... ...... >>1...", "Rr", "...O.O ...... ...... .>>1..", "w-");
}

#[test]
fn a_meal_on_the_first_cell_counts_though_the_second_kills() {
    assert_eq!(check(">>0O#. ...... ...... >>1...", "Rr", ".O.O#. ...... ...... .>>1..", "s-").score(), 4);
}

#[test]
fn a_small_snake_cuts_off_a_large_one_by_dashing_where_a_walk_would_lose() {
    let before = "...... >>>>1. .....0 .....^";
    let game = check(before, "Ur", ".....0 O.O.O^ ...... ......", "-r");
    assert_eq!(killer_of(&game, 1), Some(0));
    check(before, "ur", "...... .>>>>1 .....O ......", "r-");
}

#[test]
fn heads_that_end_on_one_cell_go_by_length_whoever_dashed() {
    let game = check(">0..1<< ....... ....... .......", "Rl", "..O1<<. ....... ....... .......", "r-");
    assert!(game.contestants()[0].exit.unwrap().crash.is_meeting);
    check(">>0..1< ....... ....... .......", "Rl", "..>>0O. ....... ....... .......", "-r");
    check(">0.1<.. ....... ....... .......", "RL", ".O.O... ....... ....... .......", "rr");
}

#[test]
fn a_walkers_tail_stands_still_for_the_first_cell_and_gives_way_for_the_second() {
    check(">0>>1.. ....... ....... .......", "Rr", ".O.>>1. ....... ....... .......", "r-");
    check(">0.>>1. ....... ....... .......", "Rr", "..>0>>1 ....... ....... .......", "--");
    check(">0>>1.. ....... ....... .......", "RR", "..>0>>1 ....... ....... .......", "--");
}

#[test]
fn a_snake_that_falls_on_its_first_cell_is_in_the_way_for_the_step_but_for_its_tail() {
    let game = check(">>0#. .1... .^... .....", "Ru", "O.O#. .O... ..... .....", "sr");
    assert_eq!(killer_of(&game, 1), Some(0));
    check(">>0#. 1.... ^.... .....", "Ru", "1.O#. ^.... ..... .....", "s-");
}

#[test]
fn the_crown_goes_to_a_sole_leader_and_stays_with_it_at_a_tie() {
    let game = check(">0.... ...... ...... >1....", "rr", ".>0... ...... ...... .>1...", "--");
    assert_eq!(game.crown(), None);
    let before = ">0O.... ....... ....... >1.OO..";
    let game = check(before, "rr", ">>0.... ....... ....... .>1OO..", "--");
    assert!(game.crown() == Some(0) && game.events().contains(&Event::Crowned { seat: 0, cell: 2 }));
    let game = check(before, "rr rr", ".>>0... ....... ....... .>>1O..", "--");
    assert!(game.crown() == Some(0) && !game.events().iter().any(|event| matches!(event, Event::Crowned { .. })));
    assert_eq!(check(before, "rr rr rr", "..>>0.. ....... ....... .>>>1..", "--").crown(), Some(1));
}

#[test]
fn a_crash_loses_the_crown_and_keeps_the_score() {
    let game = check(">>>0.# ...... ...... >1....", "rr rr", "..O.O# ...... ...... ..>1..", "s-");
    assert_eq!((game.crown(), game.score_of(0), game.outcome().standings[0].place), (Some(1), 4, 1));
}

#[test]
fn a_snake_that_retires_turns_to_food_and_leaves_no_score() {
    let mut game = play(">>>0... ....... ....... >1.....", "rr");
    game.act(&[Action { heading: Direction::Right, gait: Gait::Retire }]);
    assert_eq!(game.world().picture(), "...O.O. ....... ....... ..>1...");
    assert_eq!((game.status(), game.score(), game.crown()), (Status::Dead(Cause::Time), 0, Some(1)));
    assert_eq!(game.contestants()[0].presence, Presence::Away { until: 22, spot: None });
}
