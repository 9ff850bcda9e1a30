//! Any rules that are accepted, with any twists, turns and forfeits, give a match that its replay plays again.
#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use snake_universe::{
    Action, Contest, Deal, Direction, Edges, Gait, Match, Misfit, Mode, Options, Player, Replay, Rules, Tail, Twists,
    Verdict,
};

/// One byte of input plays up to this many steps, so that a short input reaches a duel's rings.
const MOST_STEPS_AT_ONCE: u8 = 16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut input = Unstructured::new(bytes);
    if let Ok(Ok(rules)) = options(&mut input).map(|options| Rules::new(&options)) {
        _ = play(rules, &mut input);
    }
});

fn options(input: &mut Unstructured<'_>) -> Result<Options> {
    let chosen: u32 = input.arbitrary()?;
    let contest = *input.choose(&[Contest::Duel, Contest::Arena, Contest::Meadow])?;
    let is_meadow = contest == Contest::Meadow;
    let sides = if is_meadow { 32..=40 } else { 4..=20 };
    let mut twists = Twists::default();
    for (_, name) in Twists::all_names().enumerate().filter(|(place, _)| chosen >> place & 1 == 1) {
        let fits = !is_meadow || Misfit::of_twist(name).is_none();
        if fits && !Twists::conflicts_of(name).any(|other| twists.names().any(|held| held == other)) {
            twists = twists.with(name).expect("a twist's own name");
        }
    }
    Ok(Options {
        mode: *input.choose(&Mode::ALL)?,
        width: Some(input.int_in_range(sides.clone())?),
        height: Some(input.int_in_range(sides)?),
        edges: Some(*input.choose(&[Edges::Wall, Edges::Wrap])?),
        tail: Some(*input.choose(&[Tail::Free, Tail::Solid])?),
        start_length: Some(input.int_in_range(1..=8)?),
        foods: Some(input.int_in_range(1..=12)?),
        goal: Some(input.int_in_range(0..=20)?),
        snakes: Some(input.int_in_range(1..=if is_meadow { 16 } else { 8 })?),
        contest: Some(contest),
        twists: Some(twists),
        ..Options::default()
    })
}

fn play(rules: Rules, input: &mut Unstructured<'_>) -> Result<()> {
    let seed = input.arbitrary()?;
    let mut played = Match::new(rules.clone(), seed);
    played.set_player(0, Player::person(input.choose(&["", "rival"])?));
    while !input.is_empty() && !played.game().is_over() {
        let seat = input.choose_index(rules.snakes())?;
        match input.arbitrary::<u8>()? {
            u8::MAX => played.forfeit(&[seat]),
            byte => (0..=byte / 4 % MOST_STEPS_AT_ONCE).for_each(|_| step(&mut played, seat, byte)),
        }
    }

    let outcome = played.game().outcome();
    let winner = if let Verdict::Won(seat) = outcome.verdict { Some(seat) } else { None };
    assert_eq!((winner, outcome.verdict != Verdict::Undecided), (played.game().winner(), played.game().is_over()));
    let text = played.replay().expect("a short game");
    let replay = Replay::verify(&text, Deal { rules: Some(&rules), seed: Some(seed) }).expect("its own deal");
    let again = Match::resume(&replay, u32::MAX);
    assert_eq!((again.checksum(), again.outcome(), again.replay()), (played.checksum(), played.outcome(), Ok(text)));
    Ok(())
}

/// That seat goes where and how the byte says. The others keep out of harm's way, so that games last.
fn step(played: &mut Match, chosen_seat: usize, byte: u8) {
    let game = played.game();
    let heading_of = |seat| {
        let view = game.view_of(seat);
        let mut ways = (0..4).map(|quarters| view.snake.heading().turned(quarters));
        let is_free = seat != chosen_seat && game.contestants()[seat].is_playing();
        ways.find(|&way| is_free && view.target(way).is_ok()).unwrap_or(Direction::ALL[usize::from(byte % 4)])
    };
    let gait = [Gait::Walk, Gait::Dash, Gait::Dash, Gait::Retire][usize::from(byte / 64)];
    let action_of =
        |seat| Action { heading: heading_of(seat), gait: if seat == chosen_seat { gait } else { Gait::Walk } };
    played.act(&Vec::from_iter((0..game.rules().snakes()).map(action_of)));
}
