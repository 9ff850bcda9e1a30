//! How the meadow plays for a newcomer, and how its characters fare: `cargo bench --bench meadow [games]`.

mod person;

use std::collections::BTreeMap;

use person::{Person, Skill};
use snake_universe::pilot::{Character, Pilot};
use snake_universe::{Cause, Contest, Controller, Event, Game, Options, Rules};

const SKILLS: [(&str, Skill); 3] = [
    ("slow: 375 ms, 10% of turns late", Skill { reaction_steps: 3, late_percent: 10 }),
    ("careful: 250 ms, 5% late", Skill { reaction_steps: 2, late_percent: 5 }),
    ("sharp: 125 ms, 1% late", Skill { reaction_steps: 1, late_percent: 1 }),
];
const STEP_SECONDS: f64 = 0.125;
/// Half of what a phone shows, in cells.
const IN_VIEW: (u32, u32) = (12, 20);
/// Going straight on into a cell that was free this many steps before leaves no time to turn.
const SUDDEN_STEPS: usize = 2;

#[derive(Default)]
struct Tally {
    games: u32,
    steps: u32,
    crashes: u32,
    kills: u32,
    bests: u32,
    wins: u32,
    dashed_steps: u32,
}

#[derive(Default)]
struct Figures {
    by_player: BTreeMap<String, Tally>,
    places: Vec<u32>,
    first_lives: Vec<u32>,
    sudden_crashes: u32,
    crashes_on_rivals: u32,
    /// Crashes and new dashes that the person could see.
    sights: u32,
    heads_in_view: u32,
    foods_in_view: u32,
    crownings: u32,
    winning_lengths: u32,
    replay_characters: usize,
}

fn is_in_view(game: &Game, cell: u32) -> bool {
    let ((x, y), (head_x, head_y)) = (game.board().position(cell), game.board().position(game.snake().head()));
    x.abs_diff(head_x) <= IN_VIEW.0 && y.abs_diff(head_y) <= IN_VIEW.1
}

impl Figures {
    fn play(&mut self, skill: Skill, seed: u32) {
        let rules = Rules::new(&Options { contest: Some(Contest::Meadow), ..Options::default() }).unwrap();
        let snakes = rules.snakes();
        let mut play = Controller::new(rules, seed);
        let mut names = vec!["person".to_string()];
        for seat in 1..snakes {
            let character = Character::of_seat(seat, snakes);
            names.push(character.name().into());
            play.set_pilot_of(seat, Some(Box::new(character)));
        }
        let mut person = Person::new(skill, seed);
        let mut past = Vec::new();
        let mut first_life = None;
        while !play.game().is_over() {
            play.turn(person.steer(play.game()));
            past.push(play.game().clone());
            play.tick();
            self.note_step(&names, &past, play.game());
            first_life = first_life.or(play.game().contestants()[0].exit.map(|exit| exit.step));
        }
        let game = play.game();
        for (seat, name) in names.iter().enumerate() {
            let tally = self.by_player.entry(name.clone()).or_default();
            tally.games += 1;
            tally.bests += game.score_of(seat);
            tally.wins += u32::from(game.winner() == Some(seat));
        }
        self.places.push(game.outcome().standings[0].place);
        self.first_lives.push(first_life.unwrap_or(game.steps()) as u32);
        self.winning_lengths += (0..snakes).map(|seat| game.score_of(seat)).max().unwrap();
        self.replay_characters += play.replay().unwrap().len();
    }

    fn note_step(&mut self, names: &[String], past: &[Game], game: &Game) {
        for (seat, one) in game.contestants().iter().enumerate().filter(|(_, one)| one.is_on_board()) {
            let tally = self.by_player.entry(names[seat].clone()).or_default();
            tally.steps += 1;
            tally.dashed_steps += u32::from(one.is_dashing);
            let is_seen = seat > 0 && is_in_view(game, one.snake.head());
            self.heads_in_view += u32::from(is_seen);
            let was_dashing = past.iter().rev().take(4).any(|before| before.contestants()[seat].is_dashing);
            self.sights += u32::from(is_seen && one.is_dashing && !was_dashing);
        }
        self.foods_in_view += game.view().foods.iter().filter(|&&food| is_in_view(game, food)).count() as u32;
        for &event in game.events() {
            self.crownings += u32::from(matches!(event, Event::Crowned { .. }));
            let Event::Died { seat, cell, crash } = event else { continue };
            self.sights += u32::from(is_in_view(game, cell));
            self.by_player.entry(names[seat].clone()).or_default().crashes += 1;
            if let Some(killer) = crash.by {
                self.by_player.entry(names[usize::from(killer)].clone()).or_default().kills += 1;
            }
            if seat == 0 && crash.cause == Cause::Rival {
                let hit = game.board().neighbour(cell, game.snake().heading()).unwrap();
                let before = &past[past.len().saturating_sub(1 + SUDDEN_STEPS)];
                self.crashes_on_rivals += 1;
                let was_free = !before.contestants().iter().any(|one| one.cells().any(|cell| cell == hit));
                self.sudden_crashes += u32::from(was_free && before.snake().heading() == game.snake().heading());
            }
        }
    }

    fn print(mut self) {
        let games = self.places.len() as f64;
        let steps = games * Contest::Meadow.time_limit().unwrap() as f64;
        let percent = |count: usize, of: usize| 100.0 * count as f64 / of as f64;
        let threes = self.places.chunks_exact(3);
        let top_five_in_three =
            percent(threes.clone().filter(|three| three.iter().any(|&place| place <= 5)).count(), threes.len());
        self.places.sort();
        self.first_lives.sort();
        println!(
            "  median place {}; top five in some game of three {top_five_in_three:.0}%; median first life {:.0} s",
            self.places[self.places.len() / 2],
            f64::from(self.first_lives[self.first_lives.len() / 2]) * STEP_SECONDS,
        );
        let crashes = self.by_player["person"].crashes as usize;
        println!(
            "  of its crashes, {:.0}% are on a rival, and {:.0}% on one that cut in too late to avoid",
            percent(self.crashes_on_rivals as usize, crashes),
            percent(self.sudden_crashes as usize, crashes),
        );
        println!(
            "  in view: {:.1} heads, {:.0} foods, a crash or a new dash every {:.1} s",
            f64::from(self.heads_in_view) / steps,
            f64::from(self.foods_in_view) / steps,
            steps * STEP_SECONDS / f64::from(self.sights),
        );
        println!(
            "  a game: winning length {:.0}, {:.0} changes of crown, a replay of {:.0} characters",
            f64::from(self.winning_lengths) / games,
            f64::from(self.crownings) / games,
            self.replay_characters as f64 / games,
        );
        for (name, tally) in &self.by_player {
            let each = |total: u32| f64::from(total) / f64::from(tally.games);
            println!(
                "  {name:7} lives {:3.0} s, best {:3.0}, {:.1} kills, dashes {:2.0}% of the time, wins {:2.0}% of games",
                f64::from(tally.steps) * STEP_SECONDS / f64::from(tally.crashes),
                each(tally.bests),
                each(tally.kills),
                percent(tally.dashed_steps as usize, tally.steps as usize),
                100.0 * f64::from(tally.wins) / games,
            );
        }
    }
}

fn main() {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(150);
    for (name, skill) in SKILLS {
        println!("{name}, {games} games");
        let mut figures = Figures::default();
        for seed in 0..games {
            figures.play(skill, seed);
        }
        figures.print();
    }
}
