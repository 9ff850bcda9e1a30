//! Any rules that are accepted, with any twists, turns and forfeits, give a match that its replay plays again.
#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use snake_universe::{
    Contest, Deal, Direction, Edges, Match, Mode, Options, Player, Replay, Rules, Tail, Twists, Verdict,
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
    let mut twists = Twists::default();
    for (_, name) in Twists::all_names().enumerate().filter(|(place, _)| chosen >> place & 1 == 1) {
        if !Twists::conflicts_of(name).any(|other| twists.names().any(|held| held == other)) {
            twists = twists.with(name).expect("a twist's own name");
        }
    }
    Ok(Options {
        mode: *input.choose(&Mode::ALL)?,
        width: Some(input.int_in_range(4..=20)?),
        height: Some(input.int_in_range(4..=20)?),
        edges: Some(*input.choose(&[Edges::Wall, Edges::Wrap])?),
        tail: Some(*input.choose(&[Tail::Free, Tail::Solid])?),
        start_length: Some(input.int_in_range(1..=8)?),
        foods: Some(input.int_in_range(1..=12)?),
        goal: Some(input.int_in_range(0..=20)?),
        snakes: Some(input.int_in_range(1..=8)?),
        contest: Some(*input.choose(&[Contest::Duel, Contest::Arena])?),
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

/// That seat goes where the byte says. The others keep out of harm's way, so that games last.
fn step(played: &mut Match, chosen_seat: usize, byte: u8) {
    let game = played.game();
    let heading_of = |seat| {
        let view = game.view_of(seat);
        let mut ways = (0..4).map(|quarters| view.snake.heading().turned(quarters));
        let is_free = seat != chosen_seat && game.contestants()[seat].is_playing();
        ways.find(|&way| is_free && view.target(way).is_ok()).unwrap_or(Direction::ALL[usize::from(byte % 4)])
    };
    played.step(&Vec::from_iter((0..game.rules().snakes()).map(heading_of)));
}
