//! Each twist as positions before, moves, and positions after. `world/picture.rs` has the notation.

use super::twisted;
use crate::board::Index;
use crate::{Cause, Cell, Controller, Direction, Game, Options, Rules, Status};

const GOES_ON: Status = Status::Running;

/// Plays `U`, `R`, `D` and `L` as key presses and `.` as a step.
fn play(game: Game, moves: &str) -> Controller {
    let mut controller = Controller::from(crate::Match::of(game));
    for letter in moves.chars() {
        match "URDL".find(letter) {
            Some(place) => _ = controller.turn(Direction::ALL[place]),
            None => controller.tick(),
        }
    }
    controller
}

/// A `?` in `after` is a cell on which anything that is dealt by chance may lie.
#[track_caller]
fn check_game(before: Game, moves: &str, after: &str, status: Status) -> Game {
    let game = play(before, moves).game().clone();
    let picture = game.world().picture();
    let masked = picture.chars().zip(after.chars()).map(|(sign, wanted)| if wanted == '?' { '?' } else { sign });
    assert_eq!((masked.collect::<String>().as_str(), game.status()), (after, status), "{moves} gave {picture}");
    game
}

#[track_caller]
fn check(name: &str, before: &str, moves: &str, after: &str, status: Status) -> Game {
    check_game(Game::pictured(&twisted(name), before), moves, after, status)
}

fn count(game: &Game, kind: Cell) -> usize {
    game.board().cells().iter().filter(|&&cell| cell == kind).count()
}

/// A row of foods for a snake to eat one a step, above plenty of room.
fn banquet(name: &str) -> Game {
    let game = Game::pictured(&twisted(name), &format!(">HOOOO...... {}", "............ ".repeat(8)));
    (2..6).fold(game, |game, cell| game.with_thing(cell, |food| food.group = food.cell))
}

#[test]
fn walls_rise_at_every_odd_food() {
    let stones = [".", "..", "...", "...."].map(|moves| count(play(banquet("walls"), moves).game(), Cell::Stone));
    assert_eq!(stones, [1, 1, 2, 2]);
}

#[test]
fn a_portal_eats_the_pair_and_lands_the_head_on_the_other() {
    let before = ">HP... ...... ...P.. ...... ......";
    let game = check("portals", before, ".", ">X???? ?????? ???H?? ?????? ??????", GOES_ON);
    assert_eq!(
        (game.score(), game.snake().heading(), game.snake().runs()),
        (1, Direction::Right, vec![[15, 15], [1, 0]])
    );
    assert_ne!(game.board().get(2), Cell::Body);
    assert_eq!(game.interval(), 338);
    let game = Game::pictured(&twisted("portals"), ">HP... ...... ...P.# ...... ......");
    assert_eq!(game.view().danger(Direction::Right), Some((3, Cause::Stone)));
}

#[test]
fn a_flip_makes_the_tail_the_head_drops_the_queue_and_waits() {
    let before = "....... ...v... ...>HO. ....... .......";
    let game = check("flip", before, ".", "??????? ???H??? ???^<<? ??????? ???????", GOES_ON);
    assert_eq!((game.snake().heading(), game.interval()), (Direction::Up, 4 * 135));
    let before = "....... ...v... ...>H.. ....O.. .......";
    let game = check("flip", before, "DL..", "???H??? ???^??? ???^<?? ??????? ???????", GOES_ON);
    assert_eq!(game.interval(), 135);
}

#[test]
fn a_flip_keeps_no_other_snake_waiting() {
    let play = play(Game::pictured(&twisted("flip"), "..>0O.. ....... ....... ..>1..."), ".");
    assert_eq!((play.game().snake().heading(), play.game().interval()), (Direction::Left, 135));
}

#[test]
fn a_flip_takes_a_jump_back_the_way_that_it_came() {
    let game =
        check("flip portals", "...... .HP... ...... ....P. ......", ".", "?????? ?H???? ?????? ????X? ??????", GOES_ON);
    assert_eq!(game.snake().heading(), Direction::Left);
}

#[test]
fn a_twin_moves_the_other_way_eats_for_both_and_kills() {
    for (before, moves, after, status) in [
        (">H.... O..... ...... ....hX", ".", ".>H... O..... ...... ...hX.", GOES_ON),
        (">H.... ...... ...... ...OhX", ".", ">>H??? ?????? ?????? ???hXX", GOES_ON),
        (">H.... O..... ...... ...#hX", ".", ">H.... O..... ...... ...#hX", Status::Dead(Cause::Stone)),
        ("O..... >>H... ...hXX ......", ".D.", "O..... .>>H.. ..hXX. ......", Status::Dead(Cause::Body)),
        ("O.... ..... >H.hX ..... .....", ".", "O.... ..... >H.hX ..... .....", Status::Dead(Cause::Body)),
    ] {
        check("mirror", before, moves, after, status);
    }
}

#[test]
fn food_with_wings_flies_every_third_step_and_bounces() {
    let before = "........ ...O.... ........ ........ >H......";
    for (moves, after) in [
        ("..", "........ ...O.... ........ ........ ..>H...."),
        ("...", "....O... ........ ........ ........ ...>H..."),
        ("......", "........ .....O.. ........ ........ ......>H"),
    ] {
        check("wings", before, moves, after, GOES_ON);
    }
}

#[test]
fn a_mouse_runs_every_third_step_from_a_near_head_until_it_is_cornered() {
    for (before, moves, after) in [
        (">H.....O... .......#... ........... ...........", "..", "..>H...O... .......#... ........... ..........."),
        (">H.....O... .......#... ........... ...........", "...", "...>H...O.. .......#... ........... ..........."),
        (">H.......O. ........... ........... ...........", "...", "...>H....O. ........... ........... ..........."),
        ("..........O ....>H..... ........... ...........", "...", "..........O .......>H.. ........... ..........."),
    ] {
        check("mice", before, moves, after, GOES_ON);
    }
}

#[test]
fn a_toadstool_swaps_a_persons_directions_for_15_steps_and_goes_with_its_food() {
    let wide = |row: &str| format!("{row:.<20} ");
    let before = [wide("O"), wide(">HT"), wide(""), wide("")].concat();
    for (steps, heading) in [(1, Direction::Down), (15, Direction::Down), (16, Direction::Up)] {
        let play = play(Game::pictured(&twisted("poison"), &before), &(".".repeat(steps) + "U."));
        assert_eq!((play.game().snake().heading(), play.game().snake().length()), (heading, 2));
    }
    let game = check(
        "poison",
        ">HO....... .T........ .......... ..........",
        ".",
        ">>H??????? ?.???????? ?????????? ??????????",
        GOES_ON,
    );
    assert_eq!(count(&game, Cell::Toadstool), 1);
}

#[test]
fn a_chest_is_solid_until_its_key_is_picked_up() {
    for (before, moves, after, status) in [
        (">HL.. ..... ..K.. .....", ".", ">HL.. ..... ..K.. .....", Status::Dead(Cause::Chest)),
        (">HK.. ..... ..L.. .....", ".", ".>H.. ..... ..O.. .....", GOES_ON),
    ] {
        assert_eq!(check("keys", before, moves, after, status).score(), 0);
    }
}

#[test]
fn a_crate_is_pushed_onto_its_mark_or_is_solid() {
    for (before, moves, after, status) in [
        ("...... >HB.x. ...... ......", ".", "...... .>HBx. ...... ......", GOES_ON),
        ("...... >HB.x. ...... ......", "..", "...... ..>HO. ...... ......", GOES_ON),
        ("..x... ...... >HB#.. ...... ......", ".", "..x... ...... >HB#.. ...... ......", Status::Dead(Cause::Crate)),
        // The mark is floor, and shows again behind the snake.
        ("...... >Hx... ...B.. ...... ......", "...", "...... ..x>H. ...B.. ...... ......", GOES_ON),
    ] {
        check("crates", before, moves, after, status);
    }
    let lost = format!(".......... .B........ .H........ .^........ .......... ......x... {}", ".......... ".repeat(3));
    let game = play(Game::pictured(&twisted("crates"), &lost), ".").game().clone();
    assert_eq!((game.board().get(1), game.board().get(56), count(&game, Cell::Crate)), (Cell::Empty, Cell::Mark, 1));
}

#[test]
fn a_statue_follows_the_tail_cracks_and_crumbles() {
    let before = ">HO....... .......... .......... ..........";
    check("statues", before, "...", "SS>>H????? ?????????? ?????????? ??????????", GOES_ON);
    // A tail that leaves stone behind it does not give way.
    check("statues", ">v... OH... ..... .....", "L.U.", ">v??? H<??? ????? ?????", Status::Dead(Cause::Body));
    check("statues", "..... >HS.. ..... ....O", ".", "..... >HS.. ..... ....O", Status::Dead(Cause::Statue));

    let old =
        Game::pictured(&twisted("statues"), ">HO... ...... S.S... ......").with_thing(12, |statue| statue.stage = 1);
    let game = check_game(old, ".", ">>H??? ?????? .?S??? ??????", GOES_ON);
    assert_eq!(game.world().thing(14).map(|statue| statue.stage), Some(1));
}

#[test]
fn a_mine_guards_the_first_food_and_the_board_holds_one_more_for_every_second() {
    let mut guarded = 0;
    for seed in 0..20 {
        let mut play = Controller::new(Rules::new(&twisted("mines")).unwrap(), seed);
        let game = play.game();
        let [mine] = game.world().cells_of(Cell::Mine)[..] else { panic!("seed {seed} has no first mine") };
        let food = game.world().foods()[0];
        let from_head = |cell| game.board().distance(game.snake().head(), cell);
        guarded += u32::from(game.board().distance(mine, food) == 3 && from_head(mine) < from_head(food));

        play.set_pilot(Some(Box::new(crate::pilot::Greedy)));
        for _ in 0..200 {
            play.tick();
            assert!(count(play.game(), Cell::Mine) as u32 <= 1 + play.game().eaten() / 2);
        }
    }
    // A food near the head leaves no fair cell between them.
    assert!(guarded >= 16, "{guarded}");
}

#[test]
fn a_mine_spares_a_head_that_passes_straight_by() {
    let before = "O...... >H..... ...M... ....... .......";
    for (moves, after, status) in [
        ("...", "O...... ...>H.. ...M... ....... .......", GOES_ON),
        ("....", "O...... ....>H. ....... ....... .......", GOES_ON),
        ("...D.", "O...... ...>H.. ...M... ....... .......", Status::Dead(Cause::Mine)),
        ("..D.", "O...... ..>H... ...M... ....... .......", Status::Dead(Cause::Mine)),
    ] {
        check("mines", before, moves, after, status);
    }
}

#[test]
fn a_shield_kills_from_its_side_only() {
    const FOOD: Index = 7;
    for (side, status) in
        [(Direction::Left, Status::Dead(Cause::Shield)), (Direction::Right, GOES_ON), (Direction::Up, GOES_ON)]
    {
        let game = Game::pictured(&twisted("shields"), "..... >HO.. ..... .....");
        let play = play(game.with_thing(FOOD, |food| food.shields = 1 << side as u8), ".");
        assert_eq!((play.game().status(), play.game().score()), (status, (status == GOES_ON).into()));
    }
}

#[test]
fn a_turn_leaves_an_arrow_which_steers_once_or_kills() {
    for (before, moves, after, status) in [
        (">H..O ..... ..... .....", "D..", ".d..O .v... .H... .....", GOES_ON),
        (">Hd.O ..... ..... .....", "...", "....O ..v.. ..H.. .....", GOES_ON),
        ("....O >Hd.. ..... .....", ".U.", "....O ..v.. ..H.. .....", GOES_ON),
        (">Hl.O ..... ..... .....", ".", ">Hl.O ..... ..... .....", Status::Dead(Cause::Arrow)),
    ] {
        check("arrows", before, moves, after, status);
    }
    let game = Game::pictured(&twisted("arrows"), ">Hd.O ..... ..#.. .....");
    assert_eq!(game.view().danger(Direction::Right), Some((3, Cause::Stone)));
}

#[test]
fn beads_can_be_crossed_only_at_their_gaps() {
    for (before, moves, after, status) in [
        ("....O >>>>v ...H< .....", "U.", "....O >>>>v ...H< .....", Status::Dead(Cause::Body)),
        ("....O >>>>v ..H<< .....", "U.", "....O .>H>v ..^<< .....", GOES_ON),
        // The cell stays the snake's when its tail leaves it, since its neck is still there.
        ("....O >>>>v ..H<< .....", "U..L.", ".H<.O ..^>v ..^<< .....", GOES_ON),
    ] {
        check("beads", before, moves, after, status);
    }
}

#[test]
fn beads_start_long_where_there_is_room_and_nothing_says_otherwise() {
    let beads = twisted("beads");
    for (options, length) in [
        (beads.clone(), 16),
        (Options { width: Some(60), height: Some(60), ..beads.clone() }, 16),
        (Options { width: Some(8), height: Some(8), ..beads.clone() }, 4),
        (Options { snakes: Some(2), ..beads.clone() }, 9),
        (Options { start_length: Some(3), ..beads }, 3),
    ] {
        assert_eq!(Rules::new(&options).unwrap().start_length(), length);
    }
}

/// Whether the food touches that, as the pilot is dealt each of its first eight.
fn foods_beside(name: &str, touched: Option<Cell>) -> Vec<bool> {
    let mut play = Controller::new(Rules::new(&twisted(name)).unwrap(), 1);
    play.set_pilot(Some(Box::new(crate::pilot::Rival::default())));
    let mut touches = Vec::new();
    while touches.len() < 8 && !play.game().is_over() {
        let game = play.game();
        if game.eaten() as usize == touches.len() {
            let around = Direction::ALL.map(|way| game.board().neighbour(game.world().foods()[0], way));
            touches.push(around.map(|next| next.map(|cell| game.board().get(cell))).contains(&touched));
        }
        play.tick();
    }
    touches
}

#[test]
fn only_the_first_three_foods_lie_by_the_body_for_beads_and_by_a_wall_in_peace() {
    for touches in [foods_beside("beads", Some(Cell::Body)), foods_beside("peace", None)] {
        assert_eq!(touches[..3], [true; 3]);
        assert!(touches[3..].contains(&false));
    }
}

#[test]
fn the_dark_changes_no_rule() {
    let mut games =
        [twisted("dark"), Options::default()].map(|options| Controller::new(Rules::new(&options).unwrap(), 5));
    for play in &mut games {
        play.set_pilot(Some(Box::new(crate::pilot::Greedy)));
        for _ in 0..300 {
            play.tick();
        }
    }
    let [dark, plain] = games.each_ref().map(Controller::game);
    assert!(plain.eaten() > 10 && dark.world() == plain.world() && dark.rules().key() != plain.rules().key());
}

#[test]
fn in_peace_a_snake_waits_and_with_no_way_open_gets_shorter() {
    for (before, moves, after) in [
        ("...>H ..... ..... O....", "..", "...>H ..... ..... O...."),
        ("...>H ..... ..... O....", "..D.", "....v ....H ..... O...."),
        (">H... ..... ..... O....", "U..", ".>H.. ..... ..... O...."),
        ("Hv<.. ^<^.. ..^.. O.^..", ".", "Hv<.. ^<^.. ..^.. O...."),
        ("Hv<.. ^<^.. ..^.. O.^..", "......", "Hv... ^<... ..... O...."),
        ("Hv<.. ^<^.. ..^.. O.^..", "......R.", ">H... ^<... ..... O...."),
    ] {
        assert_eq!(check("peace", before, moves, after, GOES_ON).view().danger(Direction::Up), None);
    }
}
