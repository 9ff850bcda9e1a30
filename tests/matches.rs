//! A match as a server would play it: rolled back, ranked, forfeited and checked.

mod support;

use std::cmp::Ordering;

use snake_universe::pilot::{Greedy, Pilot, Rival};
use snake_universe::{
    Cause, Contest, Controller, Deal, Direction, Event, Finish, Help, Match, Mode, Options, Outcome, Player, Replay,
    ReplayError, Rules, Run, Twists, Verdict, VerifyError,
};
use support::seal::seal;
use support::{Chance, maze, sized};

const _: () = {
    const fn can_travel<T: Clone + Send + 'static>() {}
    can_travel::<Match>();
};

fn deal(options: &Options, seed: u32) -> Match {
    Match::new(Rules::new(options).unwrap(), seed)
}

fn several(snakes: u32, contest: Contest, options: Options) -> Options {
    Options { snakes: Some(snakes), contest: Some(contest), ..options }
}

/// Four snakes that go straight into the wall on the steps 2, 4, 4 and 7.
fn lanes(contest: Contest) -> Match {
    let lanes = maze(".......>.\n.....>...\n.....>...\n..>......");
    deal(&Options { start_length: Some(1), foods: Some(1), ..several(4, contest, lanes) }, 1)
}

fn go_straight(played: &mut Match, steps: u32) {
    (0..steps).for_each(|_| played.step(&[]));
}

fn places(outcome: &Outcome) -> Vec<u32> {
    outcome.standings.iter().map(|standing| standing.place).collect()
}

fn exits(outcome: &Outcome) -> Vec<Option<(u64, Cause)>> {
    outcome.standings.iter().map(|standing| standing.exit.map(|exit| (exit.step, exit.crash.cause))).collect()
}

fn reopened(played: &Match) -> Match {
    Match::resume(&Replay::parse(&played.replay().unwrap()).unwrap(), u32::MAX)
}

/// All that a caller can read of a match.
fn facts(played: &Match) -> (u64, Vec<Event>, Outcome, u64, String) {
    (played.checksum(), played.game().events().to_vec(), played.outcome(), played.played_ms(), played.replay().unwrap())
}

/// Mostly a safe heading for each seat, and now and then any.
fn wander(played: &Match, chance: &mut Chance) -> Vec<Direction> {
    let game = played.game();
    let choose = |seat: usize| match chance.below(40) {
        way @ 0..4 => Direction::ALL[way as usize],
        _ if game.contestants()[seat].is_playing() => Greedy.steer(&game.view_of(seat)),
        _ => Direction::Up,
    };
    (0..game.rules().snakes()).map(choose).collect()
}

#[test]
fn every_step_can_be_rolled_back_and_played_again() {
    let twists = Twists::all_names().map(|name| Twists::default().with(name)).chain([None]);
    let kinds = [(1, Contest::Duel), (3, Contest::Duel), (4, Contest::Arena)];
    let (mut steps, mut forfeits) = (0, 0);
    for (seed, (twists, (snakes, contest))) in (0..).zip(twists.flat_map(|twists| kinds.map(|kind| (twists, kind)))) {
        let mode = if seed % 2 == 0 { Mode::Feast } else { Mode::Torus };
        let options = Options { mode, twists, ..several(snakes, contest, sized(14, 12)) };
        let mut chance = Chance::new(seed);
        let mut steady = deal(&options, seed);
        let mut rolled = steady.clone();
        while !steady.game().is_over() && steady.game().steps() < 300 {
            let confirmed = rolled.clone();
            for _ in 0..3 {
                rolled.step(&wander(&rolled, &mut chance));
            }
            rolled = confirmed;

            let headings = wander(&steady, &mut chance);
            let leavers = Vec::from_iter((0..snakes as usize).filter(|_| chance.below(400) == 0));
            for played in [&mut steady, &mut rolled] {
                played.step(&headings);
                played.forfeit(&leavers);
            }
            assert_eq!(facts(&rolled), facts(&steady), "seed {seed}");
            steps += 1;
            forfeits += leavers.len();
        }
        // Forfeits at one step are replayed in the order of their seats, as they were made here.
        assert_eq!(facts(&reopened(&steady)), facts(&steady), "seed {seed}");
    }
    assert!(steps > 4000 && forfeits > 20, "{steps} steps, {forfeits} forfeits");
}

#[test]
fn a_duel_ranks_the_dead_by_how_long_they_lasted() {
    let mut played = lanes(Contest::Duel);
    go_straight(&mut played, 2);
    assert_eq!((played.outcome().verdict, places(&played.outcome())), (Verdict::Undecided, vec![4, 1, 1, 1]));
    go_straight(&mut played, 2);
    let round = played.game().outcome();
    assert_eq!((round.verdict, round.finish), (Verdict::Won(3), Some(Finish::Elimination)));
    assert_eq!(places(&round), [4, 2, 2, 1]);
    assert_eq!(exits(&round), [Some((2, Cause::Wall)), Some((4, Cause::Wall)), Some((4, Cause::Wall)), None]);
    assert_eq!((played.outcome().verdict, places(&played.outcome())), (Verdict::Undecided, vec![4, 2, 2, 1]));
}

#[test]
fn an_exit_names_the_killer() {
    let crossing = maze("..v...\n.>....\n......\n....<.");
    let mut played = deal(&Options { start_length: Some(3), ..several(3, Contest::Duel, crossing) }, 1);
    played.step(&[Direction::Down, Direction::Down]);
    played.step(&[Direction::Left]);
    let exit = played.game().outcome().standings[0].exit.unwrap();
    assert_eq!((exit.step, exit.crash.cause, exit.crash.by, exit.crash.is_meeting), (2, Cause::Rival, Some(1), false));
}

#[test]
fn a_snake_that_is_alive_when_an_arena_ends_has_no_exit() {
    let mut played = deal(&several(3, Contest::Arena, Options::default()), 3);
    while !played.game().is_over() {
        played.step(&Vec::from_iter((0..3).map(|seat| Rival::default().steer(&played.game().view_of(seat)))));
    }
    let outcome = played.outcome();
    let scores = [0, 1, 2].map(|seat| played.game().score_of(seat));
    assert_eq!((outcome.finish, exits(&outcome)), (Some(Finish::Time), vec![None; 3]));
    assert_eq!(places(&outcome), scores.map(|own| 1 + scores.iter().filter(|&&other| other > own).count() as u32));
    assert_eq!(outcome.verdict, Verdict::Won(played.game().winner().unwrap()));
}

#[test]
fn a_draw_is_told_from_a_game_that_goes_on_and_its_steps_count() {
    let mut played = deal(&several(2, Contest::Duel, maze("..>...\n......\n......\n...<..")), 1);
    assert_eq!(played.game().outcome().verdict, Verdict::Undecided);
    go_straight(&mut played, 4);
    assert_eq!((played.game().outcome().verdict, places(&played.game().outcome())), (Verdict::Drawn, vec![1, 1]));

    for wins in 1..=3 {
        played = played.next_round();
        played.step(&[Direction::Up]);
        assert_eq!((played.wins(1), played.steps()), (wins, 4 + u64::from(wins)));
    }
    assert_eq!((played.outcome().verdict, played.next_round().steps()), (Verdict::Won(1), 0));
}

#[test]
fn a_forfeit_comes_last_and_the_replay_holds_it() {
    for contest in [Contest::Duel, Contest::Arena] {
        let mut played = lanes(contest);
        go_straight(&mut played, 2);
        played.forfeit(&[1]);
        assert!(!played.game().contestants()[1].is_on_board() && !played.game().is_over());
        go_straight(&mut played, 900);
        let outcome = played.game().outcome();
        assert_eq!((places(&outcome)[1], exits(&outcome)[1]), (4, Some((2, Cause::Forfeit))));

        let mut watched = Controller::watch(Replay::parse(&played.replay().unwrap()).unwrap());
        for (step, has_forfeited) in [(900, true), (1, false), (2, true)] {
            watched.seek(step);
            assert_eq!(watched.game().contestants()[1].has_forfeited(), has_forfeited);
        }
        assert_eq!(reopened(&played).game().outcome(), outcome);
    }
}

#[test]
fn the_last_seat_left_wins_at_once_and_if_all_leave_nobody_does() {
    for contest in [Contest::Duel, Contest::Arena] {
        for (leavers, verdict) in [(&[0, 1, 3][..], Verdict::Won(2)), (&[0, 1, 2, 3], Verdict::Lost)] {
            let mut played = lanes(contest);
            played.forfeit(leavers);
            assert_eq!([&played, &reopened(&played)].map(|one| one.game().outcome().verdict), [verdict; 2]);
            let anew = Match::resume(&Replay::parse(&played.replay().unwrap()).unwrap(), 0);
            assert_eq!(anew.replay(), lanes(contest).replay());
        }
    }
    let mut alone = deal(&Options::default(), 1);
    alone.forfeit(&[0]);
    assert_eq!(reopened(&alone).outcome().verdict, Verdict::Lost);
}

#[test]
fn a_seat_that_is_already_out_of_a_duel_keeps_its_crash() {
    let mut played = lanes(Contest::Duel);
    go_straight(&mut played, 3);
    let before = facts(&played);
    played.forfeit(&[0]);
    assert_eq!(facts(&played), before);
}

#[test]
fn a_forged_forfeit_is_refused_or_is_a_game_that_records_the_same() {
    let mut played = lanes(Contest::Duel);
    go_straight(&mut played, 3);
    played.forfeit(&[1]);
    let text = played.replay().unwrap();
    let payload = &text[10..text.len() - 8];
    let mut refused = 0;
    for (place, sign) in
        (0..payload.len()).flat_map(|place| ('A'..='Z').chain('a'..='z').map(move |sign| (place, sign)))
    {
        match Replay::parse(&seal('2', &format!("{}{sign}{}", &payload[..place], &payload[place + 1..]))) {
            Ok(replay) => {
                let forged = Match::resume(&replay, u32::MAX);
                assert_eq!(reopened(&forged).outcome(), forged.outcome());
            }
            Err(error) => refused += usize::from(error == ReplayError::Altered),
        }
    }
    assert!(refused > 1000);
}

#[test]
fn people_have_names_and_a_person_called_rival_is_no_pilot() {
    let players = [Player::person("rival"), Player::person("小美"), Player::person(""), Player::program("rival")];
    let mut played = lanes(Contest::Duel);
    for (seat, player) in players.iter().enumerate() {
        played.set_player(seat, player.clone());
    }
    let resumed = Controller::from(reopened(&played));
    assert_eq!([0, 1, 2, 3].map(|seat| resumed.is_person(seat)), [true, true, true, false]);
    let rematch = resumed.next_round().to_match();
    assert_eq!([0, 1, 2, 3].map(|seat| rematch.player(seat).clone()), players);

    let mut alone = deal(&Options::default(), 1);
    alone.set_player(0, Player::person(&"é".repeat(300)));
    assert_eq!(reopened(&alone).player(0), alone.player(0));
}

#[test]
fn a_pilot_that_stands_in_is_help_and_the_seat_keeps_its_owner() {
    for (rivals, own) in [(&[][..], 0), (&[0], 1)] {
        let mut play = support::deal(&several(2, Contest::Duel, Options::default()), 1);
        rivals.iter().for_each(|&seat| play.set_pilot_of(seat, Some(Box::new(Greedy))));
        play.stand_in(own, Some(Box::new(Rival::default())));
        play.tick();
        let resumed = Controller::resume(Replay::parse(&play.replay().unwrap()).unwrap(), u32::MAX);
        assert!(resumed.had_help(Help::Pilot));
        assert_eq!([0, 1].map(|seat| resumed.is_person(seat)), [rivals.is_empty(), true]);
    }
}

#[test]
fn a_pilot_for_a_snake_that_is_out_is_no_help() {
    let mut play = Controller::from(lanes(Contest::Duel));
    (1..4).for_each(|seat| play.set_pilot_of(seat, Some(Box::new(Rival::default()))));
    support::play(&mut play, "..");
    play.stand_in(0, Some(Box::new(Greedy)));
    play.tick();
    assert_eq!((play.game().steps(), play.had_help(Help::Pilot)), (3, false));
}

#[test]
fn a_replay_whose_start_was_moved_is_not_the_deal() {
    let moved = "snk100002clC8IJEEAqBCjSMIwgJeAl5mCEA284435ee";
    let rules = Rules::new(&Options::default()).unwrap();
    assert_eq!(Replay::deal_of(moved).unwrap().0.key(), rules.key());
    let verify = |text, rules, seed| Replay::verify(text, Deal { rules, seed }).err();
    assert_eq!(verify(moved, Some(&rules), Some(7)), Some(VerifyError::Rules));
    assert_eq!(verify(moved, None, Some(8)), Some(VerifyError::Seed { claimed: 7, dealt: 8 }));
    assert_eq!(verify(moved, None, Some(7)), None);
    assert_eq!(verify(&moved[..30], None, None), Some(ReplayError::CutShort.into()));
}

#[test]
fn runs_go_by_score_or_by_a_goal_and_wins_by_their_steps() {
    // It goes round a wrapping row for a while, and then for that many foods.
    let run = |goal, laps: u32, foods| -> Run {
        let options = Options { mode: Mode::Torus, goal: Some(goal), ..sized(8, 8) };
        let mut played = deal(&options, 2);
        go_straight(&mut played, 8 * laps);
        assert_eq!(played.game().eaten(), 0);
        while played.game().eaten() < foods {
            played.step(&[Greedy.steer(&played.game().view())]);
        }
        assert_eq!(Replay::parse(&played.replay().unwrap()).unwrap().run(), played.run());
        played.run()
    };
    for (better, worse) in [(run(0, 1, 3), run(0, 0, 2)), (run(3, 1, 3), run(3, 0, 2)), (run(3, 0, 3), run(3, 1, 3))] {
        assert_eq!([better.compare(&worse), worse.compare(&better)], [Ordering::Greater, Ordering::Less]);
    }
    for (one, other) in [(run(0, 0, 2), run(0, 1, 2)), (run(3, 0, 2), run(3, 1, 2))] {
        assert_eq!(one.compare(&other), Ordering::Equal);
    }
}
