//! Seats for programs outside the engine, and the copies that they try moves on.

mod support;

use std::collections::BTreeSet;

use snake_universe::pilot::{Greedy, Pilot};
use snake_universe::{Cell, Controller, Direction, Help, Mode, Options, Replay, Twists};
use support::{deal, sized};

fn duel() -> Options {
    Options { snakes: Some(2), ..Options::default() }
}

fn greedy_step(play: &mut Controller) {
    play.turn(Greedy.steer(&play.game().view()));
    play.tick();
}

/// Where the food lies once the one on the board is eaten.
fn next_food(mut play: Controller) -> u32 {
    while play.game().eaten() == 0 {
        greedy_step(&mut play);
    }
    play.game().view().foods[0]
}

#[test]
fn a_bot_is_named_in_the_replay_and_is_help_only_with_no_person_beside_it() {
    let mut play = deal(&duel(), 1);
    play.seat_bot(1, "zigzag.js");
    assert!(play.turn_of(1, Direction::Down));
    play.tick();
    assert!(play.is_bot(1) && !play.had_help(Help::Pilot));

    let mut watched = Controller::watch(Replay::parse(&play.replay().unwrap()).unwrap());
    watched.seat_bot(0, "intruder");
    watched.tick();
    assert_eq!([watched.player(0), watched.player(1)], [None, Some("zigzag.js")]);
    assert_eq!(watched.game().board().text(), play.game().board().text());

    play.seat_bot(0, "late.js");
    play.tick();
    assert!(play.had_help(Help::Pilot));
    play.set_pilot_of(0, None);
    assert!(play.is_person(0));
}

#[test]
fn no_step_waits_for_a_bot_to_save_itself() {
    let steps_after = |is_bot: bool| {
        let mut play = deal(&sized(8, 6), 1);
        if is_bot {
            play.seat_bot(0, "");
        }
        while play.game().view().danger(Direction::Right).is_some_and(|(distance, _)| distance > 1) {
            play.tick();
        }
        play.advance(100.0) + play.advance(40.0)
    };
    assert_eq!([steps_after(false), steps_after(true)], [0, 1]);
}

#[test]
fn poison_does_not_swap_a_bots_turns() {
    let options = Options { twists: Twists::default().with("poison"), ..sized(8, 8) };
    let poisoned = (0..200).find_map(|seed| {
        let mut play = deal(&options, seed);
        while !play.game().is_over() && play.game().steps() < 200 && play.game().meal() != Some(Cell::Toadstool) {
            greedy_step(&mut play);
        }
        (!play.game().is_over() && play.game().meal() == Some(Cell::Toadstool)).then_some(play)
    });
    let mut play = poisoned.expect("some snake eats a toadstool");
    let is_level = matches!(play.next_heading(), Direction::Left | Direction::Right);
    let turn = if is_level { Direction::Up } else { Direction::Left };
    play.turn(turn);
    assert_eq!(play.next_heading(), turn.opposite());
    play.seat_bot(0, "");
    play.turn(turn);
    assert_eq!(play.next_heading(), turn);
}

#[test]
fn a_copy_has_the_position_but_no_queued_turn_and_leaves_the_game_alone() {
    let mut play = deal(&duel(), 1);
    let heading = play.next_heading();
    assert!(play.turn(Direction::Up));
    let before = play.game().board().text();
    let mut copy = play.blind_copy(5);
    assert_eq!(copy.game().board().text(), before);
    assert_eq!(copy.next_heading(), heading);
    copy.tick();
    assert_eq!((copy.game().steps(), play.game().board().text()), (1, before));
}

#[test]
fn a_copys_food_falls_by_its_own_seed() {
    let play = deal(&Options::default(), 1);
    let foods: Vec<u32> = (100..140).map(|seed| next_food(play.blind_copy(seed))).collect();
    assert!(foods.iter().collect::<BTreeSet<_>>().len() > 30);
    let real = next_food(play);
    assert!(foods.iter().filter(|&&food| food == real).count() < 3);
}

#[test]
fn a_copy_does_not_know_when_the_special_food_comes() {
    let mut play = deal(&Options { mode: Mode::Feast, ..sized(100, 8) }, 1);
    play.tick();
    let step_of_special = |seed| {
        let mut copy = play.blind_copy(seed);
        while copy.game().view().special.is_none() && !copy.game().is_over() {
            copy.tick();
        }
        copy.game().steps()
    };
    assert!((100..120).map(step_of_special).collect::<BTreeSet<_>>().len() > 8);
}
