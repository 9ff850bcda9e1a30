//! Three pilots play a match with twists, as a server would run it: `cargo run --example duel`.

use snake_universe::pilot::{Greedy, Novice, Pilot, Rival};
use snake_universe::{Direction, Event, Match, Options, Player, Rules, Twists, Verdict};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let twists = Twists::default().with("portals").and_then(|twists| twists.with("mines"));
    let mut duel = Match::new(Rules::new(&Options { snakes: Some(3), twists, ..Options::default() })?, 7);
    for (seat, pilot) in pilots().iter().enumerate() {
        duel.set_player(seat, Player::program(pilot.name()));
    }

    play_round(&mut duel);
    while duel.has_next_round() {
        duel = duel.next_round();
        play_round(&mut duel);
    }

    for (seat, standing) in duel.outcome().standings.iter().enumerate() {
        println!("{}: place {}, with {} rounds won", duel.player(seat).name(), standing.place, duel.wins(seat));
    }
    println!("The last round: {}", duel.replay()?);
    Ok(())
}

fn pilots() -> [Box<dyn Pilot>; 3] {
    [Box::new(Rival::default()), Box::new(Novice::default()), Box::new(Greedy)]
}

fn play_round(duel: &mut Match) {
    let mut pilots = pilots();
    while !duel.game().is_over() {
        let game = duel.game();
        let steer = |(seat, pilot): (usize, &mut Box<dyn Pilot>)| {
            if game.contestants()[seat].is_playing() { pilot.steer(&game.view_of(seat)) } else { Direction::Up }
        };
        duel.step(&Vec::from_iter(pilots.iter_mut().enumerate().map(steer)));

        for event in duel.game().events() {
            if let Event::Died { seat, crash, .. } = *event {
                println!("Step {}: {} is out ({:?}).", duel.game().steps(), duel.player(seat).name(), crash.cause);
            }
        }
    }
    match duel.game().outcome().verdict {
        Verdict::Won(seat) => println!("{} wins the round.\n", duel.player(seat).name()),
        _ => println!("A draw.\n"),
    }
}
