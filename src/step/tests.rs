//! The rules of a step, as tables of position before, moves, and position after. `world/picture.rs` has the notation.

use crate::board::Passage;
use crate::event::Event;
use crate::outcome::Crash;
use crate::{Cause, Cell, Controller, Direction, Edges, Ending, Game, Mode, Options, Tail};

const GOES_ON: Option<Ending> = None;
const HITS_WALL: Option<Ending> = Some(Ending::Died(Cause::Wall));
const HITS_STONE: Option<Ending> = Some(Ending::Died(Cause::Stone));
const HITS_BODY: Option<Ending> = Some(Ending::Died(Cause::Body));

/// Plays `U`, `R`, `D` and `L` as key presses and `.` as a step.
fn play(options: &Options, before: &str, moves: &str) -> Game {
    let mut controller = Controller::from(crate::Match::of(Game::pictured(options, before)));
    for letter in moves.chars() {
        match "URDL".find(letter) {
            Some(place) => _ = controller.turn(Direction::ALL[place]),
            None => controller.tick(),
        }
    }
    controller.game().clone()
}

/// Ordinary food is not shown in `after`, because where new food lands is a matter of chance.
#[track_caller]
fn check(options: &Options, before: &str, moves: &str, after: &str, ending: Option<Ending>) -> Game {
    let game = play(options, before, moves);
    let picture = game.world().picture().replace('O', ".");
    assert_eq!((picture.as_str(), game.ending()), (after, ending), "{before} after {moves}");
    game
}

fn wrapping() -> Options {
    Options { edges: Some(Edges::Wrap), ..Options::default() }
}

fn feast() -> Options {
    Options { mode: Mode::Feast, ..Options::default() }
}

#[test]
fn moving_eating_and_crashing() {
    for (before, moves, after, ending) in [
        ("O.... ..... >H... .....", ".", "..... ..... .>H.. .....", GOES_ON),
        ("O.... ..... >H... .....", "U.", "..... .H... .^... .....", GOES_ON),
        ("..... ..... >HO.. .....", ".", "..... ..... >>H.. .....", GOES_ON),
        ("O.... ..... >H... .....", "....", "..... ..... ...>H .....", HITS_WALL),
        ("O.... ..... >H... .....", "D..R.", "..... ..... .v... .H...", HITS_WALL),
        ("O.... ..... >H.#. .....", "..", "..... ..... .>H#. .....", HITS_STONE),
        (">>v.. .H<.. ..... O....", "U.", ">>v.. .H<.. ..... .....", HITS_BODY),
    ] {
        check(&Options::default(), before, moves, after, ending);
    }
}

#[test]
fn two_turns_inside_one_step_both_happen_but_a_reversal_and_a_third_do_not() {
    for (moves, after) in [
        ("DL..", "..... ..... ..... H<..."),
        ("L.", "..... ..... .>H.. ....."),
        ("UD..", ".H... .^... ..... ....."),
        ("URDLURDLURDLURDLURDL...", "..... ..>H. ..... ....."),
    ] {
        check(&Options::default(), "O.... ..... >H... .....", moves, after, GOES_ON);
    }
}

#[test]
fn every_edge_wraps() {
    for (before, moves, after, ending) in [
        ("..O.. ..... ...>H .....", ".", "..... ..... H...> .....", GOES_ON),
        ("..O.. ..... H<... .....", ".", "..... ..... <...H .....", GOES_ON),
        (".H..O .^... ..... .....", ".", ".^... ..... ..... .H...", GOES_ON),
        ("....O ..... .v... .H...", ".", ".H... ..... ..... .v...", GOES_ON),
        ("..O.. ..... #..>H .....", ".", "..... ..... #..>H .....", HITS_STONE),
    ] {
        check(&wrapping(), before, moves, after, ending);
    }
}

#[test]
fn the_tail_gives_way_only_when_it_is_free_and_uncoiled() {
    let ring = ">v.. H<.. .... ...O";
    for (tail, length, after, ending) in [
        (Tail::Free, 4, "Hv.. ^<.. .... ....", GOES_ON),
        (Tail::Solid, 4, ">v.. H<.. .... ....", HITS_BODY),
        (Tail::Free, 5, ">v.. H<.. .... ....", HITS_BODY),
    ] {
        check(
            &Options { tail: Some(tail), start_length: Some(length), ..Options::default() },
            ring,
            "U.",
            after,
            ending,
        );
    }
}

#[test]
fn a_coiled_tail_stays_put_and_a_meal_does_not_uncoil_it() {
    let options = Options { start_length: Some(3), ..Options::default() };
    check(&options, "H.... ..... ..... ....O", "...", ".>>H. ..... ..... .....", GOES_ON);
    assert_eq!(check(&options, "HO... ..... ..... .....", ".", ">H... ..... ..... .....", GOES_ON).snake().coiled(), 2);
}

#[test]
fn only_a_snake_of_length_one_reverses() {
    for (before, moves, after) in [
        ("O.... ..... .H... .....", "L.", "..... ..... H.... ....."),
        ("O.... ..... .H... .....", "UD..", "..... ..... .H... ....."),
        // It grows on the way up, so the queued reversal is dropped.
        ("....O .O... .H... .....", "UD..", ".H... .^... ..... ....."),
    ] {
        check(&Options::default(), before, moves, after, GOES_ON);
    }
}

#[test]
fn a_goal_or_a_full_board_wins_and_the_goal_counts_first() {
    let last_cell = "#### #>v# #OH# ####";
    let filled = "#### #>v# #H<# ####";
    for (goal, before, after, ending) in [
        (0, last_cell, filled, Ending::Full),
        (2, last_cell, filled, Ending::Full),
        (1, last_cell, filled, Ending::Goal),
        (1, ".... ..v. .OH. ....", ".... ..v. .H<. ....", Ending::Goal),
    ] {
        let game = check(&Options { goal: Some(goal), ..Options::default() }, before, "L..", after, Some(ending));
        assert_eq!((game.steps(), game.view().foods), (1, &[][..]));
    }
}

#[test]
fn special_foods_cut_and_dye() {
    let options = Options { start_length: Some(3), ..feast() };
    for (before, after, score, dye) in [
        (">>>>>>>HR", ".....>>>H", 1, None),
        ("....>>>HR", ".......>H", 1, None),
        (">>>>>>>HG", "......>>H", 5, None),
        (">>>>>>>HC", ".>>>>>>>H", 2, Some(2)),
    ] {
        let below = " ......... ......... ........";
        let game = check(&options, &format!("{before}{below}O"), ".", &format!("{after}{below}."), GOES_ON);
        assert_eq!((game.score(), game.dye(), game.view().special), (score, dye, None));
    }
}

#[test]
fn a_special_food_can_be_eaten_on_its_last_step_and_is_gone_after_it() {
    assert_eq!(
        check(&feast(), ">H..C. ...... ...... O.....", "...", "...>H. ...... ...... ......", GOES_ON).score(),
        2
    );
    check(&feast(), ">H...C ...... ...... O.....", "..", "..>H.C ...... ...... ......", GOES_ON);
    check(&feast(), ">H...C ...... ...... O.....", "...", "...>H. ...... ...... ......", GOES_ON);
}

#[test]
fn a_step_tells_what_happened_in_order() {
    use Event::{Appeared, Ate, Died, Moved, Vacated, Vanished};
    let moved = |cell, passage| Moved { seat: 0, cell, passage, entry: cell };
    let vacated = |cell| Vacated { seat: 0, cell };
    let ate = |cell, kind| Ate { seat: 0, cell, kind, by_twin: false };
    for (options, before, events) in [
        (wrapping(), ">H.. .... .... O...", vec![vacated(0), moved(2, Passage::Step)]),
        (wrapping(), "..>H .... .... O...", vec![vacated(2), moved(0, Passage::Wrap)]),
        // The special food's count would run on if the step went past the crash.
        (feast(), "..>H .R.. .... O...", vec![Died { seat: 0, cell: 3, crash: Crash::of(Cause::Wall) }]),
        (feast(), "v... v... >>HR O...", vec![vacated(0), moved(11, Passage::Step), ate(11, Cell::Red), vacated(9)]),
        // With no other room, ordinary food takes the special one's cell.
        (
            feast(),
            ">HOG #### #### ####",
            vec![
                moved(2, Passage::Step),
                ate(2, Cell::Food),
                Vanished { cell: 3, kind: Cell::Gold },
                Appeared { cell: 3, kind: Cell::Food },
            ],
        ),
    ] {
        assert_eq!(play(&options, before, ".").events(), events, "{before}");
    }
}

#[test]
fn danger_looks_along_a_line_as_the_step_would() {
    use Cause::{Body, Stone, Wall};
    // Up, right, down and left.
    for (options, picture, dangers) in [
        (feast(), "..#.. ..... .>HR. ..O..", [Some((2, Stone)), Some((3, Wall)), Some((2, Wall)), Some((3, Wall))]),
        (wrapping(), "..... ..... >>H.. ..O..", [None, Some((4, Body)), None, Some((1, Body))]),
        (wrapping(), "..... ..... .>H.. ..O..", [None; 4]),
    ] {
        let game = Game::pictured(&options, picture);
        assert_eq!(Direction::ALL.map(|way| game.view().danger(way)), dangers, "{picture}");
    }
}

#[test]
fn the_next_food_does_not_depend_on_the_moves_that_led_there() {
    let before = "..... ..... .HO.. .....";
    assert_eq!(play(&wrapping(), before, ".").board(), play(&wrapping(), before, "U....R.").board());
}
