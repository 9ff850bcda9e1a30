//! Elapsed time in, steps out.

mod support;

use snake_universe::pilot::Greedy;
use snake_universe::{Cause, Controller, Direction, Mode, Options, Status};
use support::{deal, play};

fn mode(mode: Mode) -> Controller {
    deal(&Options { mode, ..Options::default() }, 1)
}

#[test]
fn the_frame_rate_does_not_change_the_speed() {
    for hertz in [30, 60, 144] {
        let mut controller = mode(Mode::Torus);
        let steps: u32 = (0..10 * hertz).map(|_| controller.advance(1000.0 / f64::from(hertz))).sum();
        assert_eq!(steps, 66, "at {hertz} Hz");
    }
}

#[test]
fn a_frame_counts_as_at_most_100_ms_and_nonsense_as_nothing() {
    let mut controller = mode(Mode::Torus);
    for ms in [f64::NAN, -5.0, 60_000.0] {
        assert_eq!(controller.advance(ms), 0);
    }
    assert_eq!(controller.progress(), 100.0 / 150.0);
    assert_eq!(controller.advance(f64::INFINITY), 1);
}

#[test]
fn steps_that_were_not_taken_do_not_pile_up() {
    let mut controller = mode(Mode::Torus);
    (0..50).for_each(|_| controller.elapse(100.0, 1000.0));
    assert_eq!(controller.advance(1.0), 1);
}

/// Puts the head against the top wall, heading into it, and returns how much longer than a step it lives.
fn extra_ms_before_death(mut controller: Controller) -> u32 {
    let (_, row) = controller.game().board().position(controller.game().snake().head());
    play(&mut controller, &format!("U{}", ".".repeat(row as usize)));
    let interval = controller.game().interval();
    let ms = (1..).find(|_| controller.advance(1.0) > 0).unwrap();
    assert_eq!(controller.game().status(), Status::Dead(Cause::Wall));
    ms - interval
}

#[test]
fn only_classic_and_feast_wait_before_a_fatal_step() {
    for (name, extra) in [(Mode::Classic, 80), (Mode::Feast, 80), (Mode::Terminal, 0), (Mode::Console, 0)] {
        assert_eq!(extra_ms_before_death(mode(name)), extra, "{name:?}");
    }
}

#[test]
fn a_saving_turn_is_played_at_once_and_the_next_step_is_a_whole_one() {
    let mut controller = mode(Mode::Classic);
    play(&mut controller, "U........");
    assert_eq!(controller.advance(100.0) + controller.advance(100.0), 0);
    assert_eq!(controller.progress(), 1.0);
    controller.turn(Direction::Right);
    assert_eq!(controller.advance(1.0), 1);
    assert_eq!((controller.game().status(), controller.progress()), (Status::Running, 1.0 / 135.0));
}

#[test]
fn a_pilot_replaces_the_queue_until_it_is_dismissed() {
    let mut controller = mode(Mode::Classic);
    controller.set_pilot(Some(Box::new(Greedy)));
    assert!(!controller.turn(Direction::Up) && !controller.turn(Direction::Down));
    support::play_out(&mut controller, 100);
    assert!(controller.game().score() >= 4);
    controller.set_pilot(None);
    assert!(controller.turn(controller.game().snake().heading().turned(1)));
}
