//! Mazes as people write, save and paste them.

mod support;

use snake_universe::{Direction, Edges, Level, LevelFault, Options, Place, Rules, RulesError};
use support::{deal, maze, picture};

const TWO_ROOMS: &str =
    "name: Two rooms\nedges: wall\ngoal: 15\n##########\n#...#....#\n#.>......#\n#...#....#\n##########\n";

fn tidy(text: &str) -> String {
    Level::parse(text).unwrap_or_else(|error| panic!("{error} in\n{text}")).text()
}

#[test]
fn every_way_of_saving_gives_the_same_maze() {
    let per_line = |change: fn(&str) -> String| TWO_ROOMS.lines().map(change).collect::<Vec<_>>().join("\n");
    for variant in [
        TWO_ROOMS.to_owned(),
        TWO_ROOMS.replace('\n', "\r\n"),
        TWO_ROOMS.replace('\n', "\r"),
        TWO_ROOMS.replace('\n', "\r\r\n"),
        format!("\u{feff}{TWO_ROOMS}\u{1a}"),
        format!("\n \n{}\n\t\n\n", TWO_ROOMS.replace("15\n", "15\n\n")),
        per_line(|line| format!("{line}  \t")),
        per_line(|line| format!("    {line}")),
        per_line(|line| format!("\t{line}")),
        TWO_ROOMS.replace("name: ", "NAME:").replace("edges: wall", "Edges :  WALL"),
        format!("My best maze, version 2!\n\n{TWO_ROOMS}"),
        format!("Level 3: the cellar\n{TWO_ROOMS}"),
        TWO_ROOMS.replace("name: ", ""),
        format!("```text\n{TWO_ROOMS}```\n"),
        format!("Here it is:\n~~~\n{TWO_ROOMS}~~~"),
        TWO_ROOMS.replace('#', "*").replace('.', " "),
        TWO_ROOMS.replace('.', "\u{a0}"),
        TWO_ROOMS.replace('#', "＃").replace('.', "。").replace('>', "》").replace(": ", "：").replace("15", "１５"),
        TWO_ROOMS.replace('#', "＊").replace('.', "\u{3000}").replace('>', "＞"),
    ] {
        assert_eq!(tidy(&variant), TWO_ROOMS, "from {variant:?}");
    }
}

#[test]
fn grids_are_trimmed_and_padded_and_names_are_kept_as_typed() {
    for (text, expected) in [
        ("  #\n   >\n\n  ...#", "#...\n.>..\n....\n...#\n"),
        ("……...\n....\n....\n....", "^...\n....\n....\n....\n"),
        ("name: <b>#1：迷宫！</b>\n....\n.H..\n....\n....", "name: <b>#1：迷宫！</b>\n....\n.@..\n....\n....\n"),
        ("Start\n....\n....\n....\n....", "name: Start\n....\n....\n....\n....\n"),
        ("我的迷宫\n....\n....\n....\n....", "name: 我的迷宫\n....\n....\n....\n....\n"),
    ] {
        assert_eq!(tidy(text), expected);
    }
}

#[test]
fn a_name_survives_being_written_and_read_again() {
    let start = "x".repeat(199);
    for (typed, kept) in [
        ("等一等…………", "等一等…………"),
        (&format!("{start} cut here"), &start),
        (&format!("{start}……"), &format!("{start}…")),
    ] {
        let text = tidy(&format!("name: {typed}\n....\n....\n....\n...."));
        assert_eq!((Level::parse(&text).unwrap().name(), tidy(&text)), (kept, text));
    }
}

#[test]
fn a_start_is_chosen_with_an_open_way() {
    for (text, expected, heading) in [
        ("#@##\n#.##\n#.##\n####", "#H## #.## #.## ####", Direction::Down),
        ("..H#\n####\n####\n####", "..H# #### #### ####", Direction::Left),
        (".###\n####\n#...\n#...", "#### #### #H.. #...", Direction::Right),
    ] {
        let controller = deal(&maze(text), 1);
        assert_eq!(picture(controller.game().board()).replace('O', "."), expected);
        assert_eq!(controller.game().snake().heading(), heading);
    }
}

#[test]
fn floor_behind_an_edge_counts_only_when_it_wraps() {
    let open =
        |edges| Rules::new(&Options { edges: Some(edges), ..maze(">.#.\n..#.\n..#.\n..#.") }).unwrap().open_cells();
    assert_eq!((open(Edges::Wall), open(Edges::Wrap)), (8, 12));
}

#[test]
fn nsnake_files_lose_their_outer_ring() {
    let text = "; a comment\n# another\nname = Yard\nauthor=Nobody\n\nstart\n#######\n#@ x  #\n\n  # ##  #  \n#  @\n#     ##\n#######\nend\n";
    assert_eq!(tidy(text), "name: Yard\nlength: 3\n.....\n.##..\n..>..\n.....\n");
    assert_eq!(
        tidy("start\n......\n......\n......\n......\n......\n......\nend"),
        "length: 3\n>...\n....\n....\n....\n"
    );
}

#[test]
fn nibbles_files_wrap_and_start_player_one() {
    assert_eq!(tidy(".....\n┏━┓.+\n┃.▼..\n┃..◀.\n"), "edges: wrap\nlength: 5\n.....\n###..\n#.v..\n#....\n");
    let pad = |row: &str, filler: &str| format!("{row}{}\n", filler.repeat(92 - row.len()));
    let lettered: String = ["bcl", "amp", "", ""].map(|row| pad(row, "a")).concat();
    let expected: String = ["###", ".^.", "", ""].map(|row| pad(row, ".")).concat();
    assert_eq!(tidy(&lettered), format!("edges: wrap\nlength: 5\n{expected}"));
}

#[test]
fn what_cannot_be_played_says_why_and_where() {
    let at = |line, column| Some(Place { line, column });
    let grid = "\n>...\n....\n....\n....";
    let header = |line: &str| LevelFault::Header(line.into());
    for (text, fault, place) in [
        ("\n\n  >...\n  ....\n  ..<.\n  ....".into(), LevelFault::TwoHeads, at(5, 5)),
        ("####\n#＞x#\n#..#\n####".into(), LevelFault::Character('x'), at(2, 3)),
        ("..x.\n.>..\n....\n....\n....".into(), LevelFault::Character('x'), at(1, 3)),
        ("####\n#>##\n##.#\n####".into(), LevelFault::NoWayOut, at(2, 2)),
        ("####\n..>#\n####\n####".into(), LevelFault::NoWayOut, at(2, 3)),
        ("####\n####\n####\n####".into(), LevelFault::NoWayOut, None),
        ("┏━━┓\n┃▶+Q\n┃..┃\n┗━━┛".into(), LevelFault::Warp, at(2, 4)),
        ("name=x\nstart\n######".into(), LevelFault::Unfinished, at(2, 1)),
        (format!("edges: soft{grid}"), header("edges: soft"), at(1, 1)),
        (format!("edge: wrap{grid}"), header("edge: wrap"), at(1, 1)),
        (format!("goal: -1{grid}"), header("goal: -1"), at(1, 1)),
        (format!("goal: 1\ngoal: 2{grid}"), header("goal: 2"), at(2, 1)),
        ("...\n...\n...\n...".into(), LevelFault::Size(3, 4), None),
        (format!("{}{grid}", "#".repeat(257)), LevelFault::Size(257, 5), None),
        (" \n\n".into(), LevelFault::Empty, None),
        (format!("{grid}{}", " ".repeat(1_000_000)), LevelFault::TooLong, None),
    ] {
        let parsed = Level::parse(&text).map_err(RulesError::Level);
        let error = parsed.and_then(|level| Rules::new(&Options { level: Some(level), ..Options::default() }));
        let Err(RulesError::Level(error)) = error else { panic!("{fault:?} was accepted") };
        assert_eq!((error.fault, error.place), (fault, place));
    }
}
