//! The replay format. The files in `data/replays` are frozen: every release must play them the same.

mod support;

use std::collections::HashMap;

use snake_universe::pilot::{Champion, Greedy};
use snake_universe::{Controller, Help, Mode, Options, Replay, ReplayError, Rules, Speed, Status};
use support::seal::seal;
use support::{deal, maze, play, play_out, sized};

/// A pinned file's replay, and the outcome that follows it.
fn pinned(name: &str) -> (String, String) {
    let text = std::fs::read_to_string(format!("tests/data/replays/{name}.txt")).unwrap().replace('\r', "");
    let (replay, outcome) = text.trim_end().split_once('\n').unwrap();
    (replay.into(), outcome.into())
}

fn resume(text: &str, step: u32) -> Controller {
    Controller::resume(Replay::parse(text).unwrap(), step)
}

#[test]
fn pinned_replays_play_to_their_pinned_end() {
    let others = [
        "maze",
        "feast-long",
        "duel",
        "arena",
        "meadow",
        "meadow-twists",
        "twists-crates",
        "twists-mirror",
        "twists-warps",
    ];
    for name in Mode::ALL.map(Mode::name).into_iter().chain(others) {
        let (replay, outcome) = pinned(name);
        let controller = resume(&replay, u32::MAX);
        let game = controller.game();
        let key = game.rules().key();
        let steps = game.steps();
        let score = game.score();
        let length = game.snake().length();
        let facts = format!("key {key} steps {steps} score {score} length {length}");
        assert_eq!(format!("{facts}\n{}", game.board().text()), outcome, "{name}");
        assert_eq!(controller.replay().unwrap(), replay, "{name}");
    }
}

#[test]
fn pinned_matches_keep_their_players_their_winner_and_their_standing() {
    for (name, winner, seats) in [
        ("duel", 1, &[("rival", 27, 0), ("rival", 31, 2)][..]),
        ("arena", 0, &[("rival", 292, 0), ("novice", 110, 0), ("greedy", 134, 0), ("novice", 121, 0)]),
    ] {
        let mut watched = Controller::watch(Replay::parse(&pinned(name).0).unwrap());
        watched.seek(u32::MAX);
        let seat = |seat| (watched.player(seat).unwrap(), watched.game().score_of(seat), watched.wins(seat));
        assert_eq!((0..watched.game().rules().snakes()).map(seat).collect::<Vec<_>>(), seats, "{name}");
        assert_eq!(watched.game().winner(), Some(winner), "{name}");
    }
}

#[test]
fn the_same_options_seed_and_turns_give_the_pinned_games() {
    for mode in Mode::ALL {
        let mut controller = deal(&Options { mode, ..Options::default() }, 7);
        controller.set_pilot(Some(Box::new(Greedy)));
        play_out(&mut controller, u64::MAX);
        assert_eq!(controller.replay().unwrap(), pinned(mode.name()).0, "{mode:?}");
    }
}

#[test]
fn three_hundred_turns_fit_in_600_characters() {
    let mut controller = deal(&Options { mode: Mode::Torus, ..sized(256, 256) }, u32::MAX);
    // Longer between turns than any straight on the largest standard board.
    play(&mut controller, &format!("D{0}R{0}", ".".repeat(32)).repeat(150));
    assert_eq!(controller.game().steps(), 9600);
    assert!(controller.replay().unwrap().len() <= 600, "{}", controller.replay().unwrap().len());
}

/// What may follow a replay in a message.
const AFTERWORDS: [&str; 11] = [
    "",
    ")",
    ".",
    "。",
    ">",
    "\"",
    "”, 快来看",
    "&utm_source=chat",
    " look how long I got on this one!",
    "\n\n-- \nSent from my phone",
    "](https://example.com/snake/#replay)",
];

#[test]
fn text_after_a_replay_is_ignored() {
    let (replay, _) = pinned("classic");
    let flood = "x".repeat(5_000_000);
    for after in AFTERWORDS.into_iter().chain(["%29", "_", "0", "beef", &replay, &flood]) {
        assert_eq!(resume(&format!("{replay}{after}"), u32::MAX).replay().unwrap(), replay);
    }
    assert_eq!(Replay::parse(&(seal('3', "any.thing") + ").")).unwrap_err(), ReplayError::Newer);
}

#[test]
fn every_cut_is_refused_as_one_whatever_follows_it() {
    let (replay, _) = pinned("classic");
    for after in AFTERWORDS {
        for end in if after.is_empty() { 1 } else { 3 }..replay.len() {
            let cut = format!("{}{after}", &replay[..end]);
            assert_eq!(Replay::parse(&cut).unwrap_err(), ReplayError::CutShort, "{cut}");
        }
    }
    assert_eq!(Replay::parse("hello").unwrap_err(), ReplayError::NotAReplay);
    assert_eq!(Replay::parse("").unwrap_err(), ReplayError::NotAReplay);
}

#[test]
fn every_changed_or_added_character_is_refused_as_altered_whatever_follows() {
    let (replay, _) = pinned("classic");
    let last = replay.len() - 1;
    for after in AFTERWORDS {
        let reason = |before: usize, middle: &str, from: usize| {
            Replay::parse(&format!("{}{middle}{}{after}", &replay[..before], &replay[from..])).unwrap_err()
        };
        for place in 3..=last {
            for other in ["0", "f", "A", "Z", "é", "+"].into_iter().filter(|&other| other != &replay[place..=place]) {
                // A foreign character in the last place is also a cut of one character with text after it.
                let is_also_a_cut = place == last && ["é", "+"].contains(&other);
                let expected = if is_also_a_cut { ReplayError::CutShort } else { ReplayError::Altered };
                assert_eq!(reason(place, other, place + 1), expected, "{other} at {place}, then {after}");
            }
        }
        for place in 10..=last - 8 {
            assert_eq!(reason(place, "%0D%0A", place), ReplayError::Altered, "at {place}, then {after}");
        }
    }
}

#[test]
fn what_a_chat_program_adds_does_no_harm() {
    let (replay, _) = pinned("classic");
    let wrapped: String =
        replay.as_bytes().chunks(7).map(|part| format!(" {}\u{200b}\r\n", str::from_utf8(part).unwrap())).collect();
    assert_eq!(resume(&wrapped, u32::MAX).replay().unwrap(), replay);
}

#[test]
fn newer_oversized_and_forged_replays_are_refused() {
    let (replay, _) = pinned("classic");
    let payload = &replay[10..replay.len() - 8];
    assert_eq!(seal('1', payload), replay);
    for (text, error) in [
        (seal('3', payload), ReplayError::Newer),
        (seal('1', &"A".repeat(4_000_000)), ReplayError::TooLarge),
        // Its first number, the steps, is 2²⁴ − 16.
        (seal('1', "AAAIAAAA"), ReplayError::TooLarge),
        (seal('1', &payload[..payload.len() - 4]), ReplayError::Altered),
        (seal('1', &format!("{payload}gg")), ReplayError::Altered),
        (seal('1', ""), ReplayError::Altered),
    ] {
        assert_eq!(Replay::parse(&text).unwrap_err(), error);
    }
}

#[test]
fn a_game_that_outgrows_the_limits_goes_on_unrecorded() {
    // Neither game ever meets its food. The first runs straight; the second turns on every step.
    let options = Options { mode: Mode::Torus, ..sized(256, 256) };
    for (lap, laps) in [(".", 10_000_000), ("D.L.U.R.", 1_199_000)] {
        let mut controller = deal(&options, 1);
        (0..laps).for_each(|_| play(&mut controller, lap));
        assert_eq!(resume(&controller.replay().unwrap(), u32::MAX).game().steps(), controller.game().steps());
        (0..2000).for_each(|_| play(&mut controller, lap));
        assert_eq!((controller.replay(), controller.game().status()), (Err(ReplayError::Outgrown), Status::Running));
    }
}

#[test]
fn help_is_recorded_and_going_back_counts_as_help() {
    let mut controller = deal(&Options::default(), 1);
    play(&mut controller, "...D...");
    let helps =
        |text: &str, step| [Help::Pilot, Help::Rewind, Help::Stepwise].map(|help| resume(text, step).had_help(help));
    let plain = controller.replay().unwrap();
    assert_eq!([6, 5, 0].map(|step| helps(&plain, step)), [[false; 3], [false, true, false], [false; 3]]);

    controller.set_pilot(Some(Box::new(Greedy)));
    controller.tick();
    let piloted = controller.replay().unwrap();
    assert_eq!([7, 0].map(|step| helps(&piloted, step)), [[true, false, false], [false; 3]]);
}

#[test]
fn a_watched_replay_seeks_both_ways_and_stops_at_its_end() {
    let (text, _) = pinned("maze");
    let mut watched = Controller::watch(Replay::parse(&text).unwrap());
    for step in [40, 7, 0, u32::MAX] {
        watched.seek(step);
        assert_eq!(watched.game().board(), resume(&text, step).game().board());
    }
    let mut unfinished = Controller::watch(Replay::parse(&resume(&text, 9).replay().unwrap()).unwrap());
    (0..20).for_each(|_| unfinished.tick());
    assert_eq!((unfinished.game().steps(), unfinished.game().status()), (9, Status::Running));
}

#[test]
fn a_seek_to_any_step_of_a_long_game_finds_it_as_it_was_played() {
    let facts = |controller: &Controller| {
        let game = controller.game();
        let last_step = (game.meal(), game.vacated(), game.view().special, game.dye());
        (game.board().clone(), game.snake().runs(), game.score(), last_step, controller.splits(), controller.replay())
    };
    // Copies are kept every 4,096 steps, so these lie on both sides of several.
    let stops = [20_000, 4095, 4096, 4097, 1, 12_289, 12_288, 19_999, 8191, 16_000];
    let mut played = deal(&Options { mode: Mode::Feast, ..sized(40, 40) }, 3);
    played.set_pilot(Some(Box::new(Champion::default())));
    let mut expected = HashMap::new();
    for step in 1..=20_000 {
        played.tick();
        if stops.contains(&step) {
            expected.insert(step, facts(&played));
        }
    }
    let replay = Replay::parse(&played.replay().unwrap()).unwrap();
    let mut watched = Controller::watch(replay.clone());
    for step in stops {
        watched.seek(step);
        assert_eq!(facts(&watched), expected[&step], "step {step}");

        // A game that goes on from there must add its turns to those before, and to none after.
        let mut resumed = Controller::resume(replay.clone(), step);
        resumed.set_pilot(Some(Box::new(Greedy)));
        play_out(&mut resumed, u64::from(step) + 30);
        assert_eq!(facts(&resume(&resumed.replay().unwrap(), u32::MAX)), facts(&resumed), "step {step}");
    }
}

#[test]
fn splits_are_the_playing_time_at_25_50_and_100_foods() {
    let mut watched = Controller::watch(Replay::parse(&pinned("classic").0).unwrap());
    while watched.game().eaten() < 25 {
        watched.tick();
    }
    assert_eq!(watched.splits(), [Some(watched.game().steps() * 135), None, None]);
}

#[test]
fn keys_match_exactly_when_scores_compare() {
    let key = |options: Options| Rules::new(&options).unwrap().key();
    let grid = "#>..\n....\n....\n....";
    assert_eq!(key(sized(16, 20)), key(Options::default()));
    assert_eq!(key(maze(&format!("name: Renamed\n{grid}"))), key(maze(grid)));
    assert_ne!(key(Options { speed: Speed::Fast, ..Options::default() }), key(Options::default()));
    assert_ne!(key(sized(20, 17)), key(Options::default()));
    assert_ne!(key(maze(&grid.replacen("....", "...#", 1))), key(maze(grid)));
}
