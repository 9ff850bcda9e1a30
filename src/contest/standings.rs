//! Who is ahead of whom, in a game that is over or goes on.

use super::is_contender;
use crate::outcome::{Finish, Outcome, Standing, Verdict};
use crate::rules::Rules;
use crate::world::{Contestant, World};

/// How well a seat has done. Each field counts only among seats that are equal in those before it.
#[derive(PartialEq, PartialOrd)]
struct Merit {
    has_not_forfeited: bool,
    /// The step at which it went out for good, or the greatest number for a contender.
    lasted_until: u64,
    /// A contender's foods if a goal has ended the game, and otherwise its points.
    figure: u32,
}

fn merit(rules: &Rules, world: &World, contestant: &Contestant) -> Merit {
    let has_not_forfeited = !contestant.has_forfeited();
    match contestant.exit.filter(|_| !is_contender(rules.contest, contestant)) {
        Some(exit) => Merit { has_not_forfeited, lasted_until: exit.step, figure: 0 },
        None => {
            let figure = if world.finish() == Some(Finish::Goal) { contestant.eaten } else { contestant.points };
            Merit { has_not_forfeited, lasted_until: u64::MAX, figure }
        }
    }
}

pub(super) fn standings(rules: &Rules, world: &World) -> Vec<Standing> {
    Standing::rank(&Vec::from_iter(world.contestants().iter().map(|one| (merit(rules, world, one), one.exit))))
}

/// The contender that has the first place to itself.
pub(super) fn sole_leader(rules: &Rules, world: &World, standings: &[Standing]) -> Option<usize> {
    let mut leaders = (0..standings.len()).filter(|&seat| standings[seat].place == 1);
    leaders.next().filter(|&seat| leaders.next().is_none() && is_contender(rules.contest, world.contestant(seat)))
}

/// It serves a lone snake too.
pub(crate) fn outcome(rules: &Rules, world: &World) -> Outcome {
    let contestants = world.contestants();
    let has_contenders = contestants.iter().any(|one| is_contender(rules.contest, one));
    let has_just_forfeited =
        |one: &Contestant| one.has_forfeited() && one.exit.is_some_and(|exit| exit.step == world.steps());
    let standings = standings(rules, world);
    let verdict = match sole_leader(rules, world, &standings) {
        _ if !world.is_over() => Verdict::Undecided,
        Some(seat) => Verdict::Won(seat),
        None if !has_contenders && (contestants.len() == 1 || contestants.iter().any(has_just_forfeited)) => {
            Verdict::Lost
        }
        None => Verdict::Drawn,
    };
    Outcome { verdict, finish: world.finish(), standings }
}
