//! Plays pilots and prints how they did. `cargo bench --bench pilots -- --help` lists the flags.

#[path = "../tests/support/careful.rs"]
mod careful;
#[path = "../tests/support/doom.rs"]
mod doom;

use std::process::ExitCode;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use careful::Careful;
use indicatif::{ProgressBar, ProgressStyle};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use snake_universe::pilot::{Greedy, Hire, PILOTS};
use snake_universe::{Edges, Game, Level, Mode, Options, Rules, Status, Tail};

const HELP: &str = "\
cargo bench --bench pilots -- [flags]

With no flags, prints the figures in docs/autopilot.md. With flags, plays one set of rules:

  --pilot NAME        champion (default), or any other pilot
  --mode NAME         classic (default), terminal, torus, console or feast
  --width N           4 to 256
  --height N          4 to 256
  --edges wall|wrap
  --tail free|solid
  --start-length N
  --foods N           1 to 64
  --goal N            foods to eat for a win
  --level FILE        a maze
  --takeover N        another plays until the snake is N long; games that it loses first are left out
  --from NAME         that other: greedy (default), or careful, who keeps a way to the tail
  --max-steps N       stops each game after N steps
  --games N           100 by default
  --seed N            the first game's seed, 1000000 by default
  --threads N         every core by default
  --sweep MIN-MAX     draws each game's rules from inside champion's guarantee, with sides in this range,
                      and fails unless every game is won";

/// Champion's weights were tuned on seeds below this.
const FIRST_SEED: u32 = 1_000_000;

/// A game that goes this many times its area in steps without a meal is stopped, and counts as lost.
const STALL_LAPS: u64 = 50;

/// Who can play before a takeover.
const FIRST_PLAYERS: [(&str, Hire); 2] = [("greedy", || Box::new(Greedy)), ("careful", || Box::new(Careful))];

/// A batch of games.
#[derive(Clone)]
struct Run {
    pilot: (&'static str, Hire),
    options: Options,
    sweep: Option<(u32, u32)>,
    takeover: u32,
    /// Who plays until the takeover.
    from: Hire,
    max_steps: u64,
    games: u32,
    seed: u32,
    threads: u32,
}

/// How one game went.
struct Outcome {
    seed: u32,
    won: bool,
    lost: bool,
    /// Whether it is proved to have been lost before the pilot took over.
    doomed: bool,
    steps: u64,
    score: u32,
}

/// The outcomes of some games, and how long the pilot took over their steps.
#[derive(Default)]
struct Tally {
    outcomes: Vec<Outcome>,
    thinking: Duration,
    steps: u64,
    /// The steps that took longer than [`Tally::QUICK`].
    slow_steps: Vec<Duration>,
}

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if arguments.iter().any(|argument| argument == "--help") {
        println!("{HELP}");
        return ExitCode::SUCCESS;
    }
    match parse(&arguments).and_then(|run| if is_default(&arguments) { report_all(&run) } else { report_one(&run) }) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

/// Whether the flags leave the choice of games to the benchmark.
fn is_default(arguments: &[String]) -> bool {
    arguments.iter().step_by(2).all(|flag| flag == "--threads")
}

fn parse(arguments: &[String]) -> Result<Run, String> {
    let mut run = Run {
        pilot: pilot("champion")?,
        options: Options::default(),
        sweep: None,
        takeover: 0,
        from: FIRST_PLAYERS[0].1,
        max_steps: u64::MAX,
        games: 100,
        seed: FIRST_SEED,
        threads: std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32),
    };
    let mut arguments = arguments.iter();
    let mut rule_flag = None;
    while let Some(flag) = arguments.next() {
        if !HELP.lines().any(|line| line.starts_with("  --") && line.split_whitespace().next() == Some(flag)) {
            return Err(format!("unknown flag {flag}; --help lists them"));
        }
        let value = arguments.next().ok_or(format!("{flag} needs a value"))?;
        let number = |least: u32| {
            let number = value.parse().ok().filter(|&number: &u32| number >= least);
            number.ok_or(format!("{flag} must be a whole number from {least} to {}, not {value}", u32::MAX))
        };
        match flag.as_str() {
            "--pilot" => run.pilot = pilot(value)?,
            "--takeover" => run.takeover = number(1)?,
            "--from" => run.from = choose(flag, value, &FIRST_PLAYERS)?.1,
            "--max-steps" => run.max_steps = number(1)?.into(),
            "--games" => run.games = number(1)?,
            "--seed" => run.seed = number(0)?,
            "--threads" => run.threads = number(1)?,
            "--sweep" => run.sweep = Some(sides(value)?),
            _ => {
                set_rule(&mut run.options, flag, value, number(0))?;
                rule_flag = Some(flag);
            }
        }
    }
    if let (Some(flag), Some(_)) = (rule_flag, run.sweep) {
        return Err(format!("{flag} cannot be given beside --sweep, which draws the rules"));
    }
    Ok(run)
}

fn set_rule(options: &mut Options, flag: &str, value: &str, number: Result<u32, String>) -> Result<(), String> {
    match flag {
        "--mode" => options.mode = choose(flag, value, &Mode::ALL.map(|mode| (mode.name(), mode)))?.1,
        "--edges" => options.edges = Some(choose(flag, value, &[("wall", Edges::Wall), ("wrap", Edges::Wrap)])?.1),
        "--tail" => options.tail = Some(choose(flag, value, &[("free", Tail::Free), ("solid", Tail::Solid)])?.1),
        "--width" => options.width = Some(number?),
        "--height" => options.height = Some(number?),
        "--start-length" => options.start_length = Some(number?),
        "--foods" => options.foods = Some(number?),
        "--goal" => options.goal = Some(number?),
        "--level" => {
            let text = std::fs::read_to_string(value).map_err(|error| format!("cannot read {value}: {error}"))?;
            options.level = Some(Level::parse(&text).map_err(|error| format!("{value}: {error}"))?);
        }
        _ => unreachable!("{flag} is in the help but is not read"),
    }
    Ok(())
}

fn pilot(name: &str) -> Result<(&'static str, Hire), String> {
    choose("--pilot", name, PILOTS)
}

fn choose<T: Copy>(flag: &str, value: &str, choices: &[(&'static str, T)]) -> Result<(&'static str, T), String> {
    choices.iter().copied().find(|&(name, _)| name == value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        format!("{flag} must be one of {}, not {value}", names.join(", "))
    })
}

fn sides(value: &str) -> Result<(u32, u32), String> {
    let range = value.split_once('-').and_then(|(min, max)| Some((min.parse().ok()?, max.parse().ok()?)));
    range
        .filter(|&(min, max)| 4 <= min && min <= max && max <= 256)
        .ok_or(format!("--sweep must be a range of sides within 4-256, such as 4-12, not {value}"))
}

fn report_one(run: &Run) -> Result<(), String> {
    let rules = Rules::new(&run.options).map_err(|error| error.to_string())?;
    let board = Game::new(rules, 0).board().clone();
    let label = match run.sweep {
        Some((min, max)) => format!("sweep {min}-{max}"),
        None => format!("{} {}×{}", run.options.mode.name(), board.width(), board.height()),
    };
    print_header();
    let tally = report(&label, run);
    match tally.outcomes.iter().find(|outcome| run.sweep.is_some() && !outcome.won) {
        Some(Outcome { seed, .. }) => Err(format!("seed {seed} was not won: {:?}", run.options_for(*seed))),
        None => Ok(()),
    }
}

fn report_all(base: &Run) -> Result<(), String> {
    let mode = |mode| Options { mode, ..Options::default() };
    let square = |side| Options { width: Some(side), height: Some(side), ..Options::default() };
    let benchmark = |side| Options { tail: Some(Tail::Solid), start_length: Some(1), ..square(side) };
    let run = |options, games| Run { options, games, ..base.clone() };
    print_header();
    report("30×30", &run(benchmark(30), 200));
    report("30×30", &Run { pilot: pilot("greedy")?, ..run(benchmark(30), 200) });
    report("20×20", &run(benchmark(20), 500));
    report("10×10", &run(benchmark(10), 5000));
    report("terminal", &run(mode(Mode::Terminal), 500));
    report("256×256, 200,000 steps", &Run { max_steps: 200_000, ..run(square(256), 2) });
    let maze = Level::parse(MAZE).map_err(|error| error.to_string())?;
    for (label, run) in [
        ("maze", run(Options { level: Some(maze), ..Options::default() }, 50)),
        ("feast, 20,000 steps", Run { max_steps: 20_000, ..run(mode(Mode::Feast), 20) }),
        ("15×15, solid tail", run(Options { tail: Some(Tail::Solid), ..square(15) }, 50)),
        ("classic, taken over at 40", Run { takeover: 40, ..run(mode(Mode::Classic), 100) }),
    ] {
        report(label, &run);
        report(label, &Run { pilot: pilot("greedy")?, ..run });
    }
    let crowded = |side, foods| Options { foods: Some(foods), ..square(side) };
    for (side, foods) in [(5, 20), (7, 30), (7, 40)] {
        report(&format!("{side}×{side}, {foods} foods"), &run(crowded(side, foods), 200));
    }
    for (label, foods, tail, games) in [
        ("5 foods", 5, Tail::Free, 1000),
        ("1 food", 1, Tail::Free, 1000),
        ("5 foods, solid tail", 5, Tail::Solid, 200),
        ("1 food, solid tail", 1, Tail::Solid, 200),
    ] {
        for takeover in [70, 80] {
            let options = Options { tail: Some(tail), ..crowded(10, foods) };
            let run = Run { takeover, from: FIRST_PLAYERS[1].1, ..run(options, games) };
            report(&format!("10×10, {label}, from careful at {takeover}"), &run);
        }
    }
    Ok(())
}

/// Rooms joined by doors one and two cells wide, and by gaps in the border.
const MAZE: &str = "\
edges: wrap
#########..#########
#........#.........#
#..>.....#.........#
#..................#
#........#...###...#
#........#...###...#
####.#####.........#
.........####..#####
.........#..........
#..####..#.........#
#..#.....#..#.###..#
#..#........#......#
#..#........#......#
#..####..#..#####..#
#........#.........#
#########..#########
";

fn print_header() {
    println!("| rules | pilot | games | won | lost | steps | deviation | score | µs a step | 99.9% | slowest |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |");
}

/// Plays a run and prints its row of the table.
fn report(label: &str, run: &Run) -> Tally {
    let mut tally = run.play_all(label);
    let outcomes = &tally.outcomes;
    let games = outcomes.len();
    let count = |wanted: fn(&Outcome) -> bool| outcomes.iter().filter(|outcome| wanted(outcome)).count();
    let total = |of: &dyn Fn(&Outcome) -> f64| outcomes.iter().map(of).fold(0.0, |sum, value| sum + value);
    let steps = total(&|outcome| outcome.steps as f64) / games.max(1) as f64;
    let deviation = (total(&|outcome| (outcome.steps as f64 - steps).powi(2)) / (games.max(2) - 1) as f64).sqrt();
    let score = total(&|outcome| outcome.score.into()) / games.max(1) as f64;
    let mut won = count(|outcome| outcome.won).to_string();
    if run.takeover > 0 {
        won += &format!(" of {} survivable", count(|outcome| !outcome.doomed));
    }
    let lost = count(|outcome| outcome.lost);
    let micros = tally.thinking.as_secs_f64() * 1e6 / tally.steps.max(1) as f64;
    tally.slow_steps.sort_unstable_by(|a, b| b.cmp(a));
    let nth_slowest = |rank: u64| match tally.slow_steps.get(rank as usize) {
        Some(time) => format!("{:.1} ms", time.as_secs_f64() * 1e3),
        None => format!("< {:.1} ms", Tally::QUICK.as_secs_f64() * 1e3),
    };
    let pilot = run.pilot.0;
    let most = nth_slowest(tally.steps / 1000);
    let slowest = nth_slowest(0);
    print!("| {label} | {pilot} | {games} | {won} | {lost} | {steps:.0} | {deviation:.0} | {score:.1} ");
    println!("| {micros:.1} | {most} | {slowest} |");
    tally
}

impl Tally {
    const QUICK: Duration = Duration::from_micros(100);

    fn time_step(&mut self, time: Duration) {
        self.thinking += time;
        self.steps += 1;
        if time > Self::QUICK {
            self.slow_steps.push(time);
        }
    }

    fn merge(mut self, other: Self) -> Self {
        self.outcomes.extend(other.outcomes);
        self.slow_steps.extend(other.slow_steps);
        Self { thinking: self.thinking + other.thinking, steps: self.steps + other.steps, ..self }
    }
}

impl Run {
    fn play_all(&self, label: &str) -> Tally {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}").expect("the template is valid");
        let bar = ProgressBar::new(self.games.into()).with_style(style).with_message(label.to_owned());
        let dealt = AtomicU32::new(0);
        let work = || {
            let mut tally = Tally::default();
            let deal = |nth| (nth < self.games).then(|| nth + 1);
            while let Ok(nth) = dealt.fetch_update(Ordering::Relaxed, Ordering::Relaxed, deal) {
                self.play(self.seed.wrapping_add(nth), &mut tally);
                bar.inc(1);
            }
            tally
        };
        let tally = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads.min(self.games)).map(|_| scope.spawn(work)).collect();
            let tallies = workers.into_iter().map(|worker| worker.join().expect("the pilot panicked"));
            tallies.fold(Tally::default(), Tally::merge)
        });
        bar.finish_and_clear();
        tally
    }

    fn play(&self, seed: u32, tally: &mut Tally) {
        let mut game = Game::new(Rules::new(&self.options_for(seed)).expect("the rules were checked"), seed);
        let patience = STALL_LAPS * u64::from(game.board().area());
        let mut last_meal = 0;
        let mut first_player = (self.from)();
        let mut pilot = None;
        let mut handed_over = None;
        while game.status() == Status::Running && game.steps() < self.max_steps && game.steps() - last_meal < patience {
            if pilot.is_none() && game.snake().length() >= self.takeover {
                pilot = Some(self.pilot.1());
                handed_over = Some(game.clone());
            }
            let direction = if let Some(pilot) = &mut pilot {
                let start = Instant::now();
                let direction = pilot.steer(&game.view());
                tally.time_step(start.elapsed());
                direction
            } else {
                first_player.steer(&game.view())
            };
            game.step(direction);
            if game.meal().is_some() {
                last_meal = game.steps();
            }
        }
        if let Some(handed_over) = handed_over {
            let won = game.status() == Status::Won;
            let cut_short = game.status() == Status::Running && game.steps() == self.max_steps;
            let lost = !won && !cut_short;
            let doomed = lost && self.takeover > 0 && doom::is_doomed(&handed_over);
            let steps = game.steps();
            let score = game.score();
            tally.outcomes.push(Outcome { seed, won, lost, doomed, steps, score });
        }
    }

    /// The rules of the game with this seed. A sweep draws them from the seed alone, so one game can be played again.
    fn options_for(&self, seed: u32) -> Options {
        let Some((min, max)) = self.sweep else { return self.options.clone() };
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed.into());
        let mut draw = |least: u32, most: u32| least + dice.next_u32() % (most - least + 1);
        let width = draw(min, max);
        let height = draw(min, max);
        let even = width * height % 2 == 0;
        let solid = even && draw(0, 1) == 0;
        Options {
            mode: [Mode::Classic, Mode::Terminal, Mode::Torus, Mode::Console][draw(0, 3) as usize],
            width: Some(width),
            height: Some(height),
            edges: Some([Edges::Wall, Edges::Wrap][draw(0, 1) as usize]),
            tail: Some(if solid { Tail::Solid } else { Tail::Free }),
            start_length: [None, Some(1), Some(draw(1, width * height / 2))][draw(0, 2) as usize],
            foods: Some(if even { [1, 1, draw(2, 4), draw(5, 64)][draw(0, 3) as usize] } else { 1 }),
            ..Options::default()
        }
    }
}
