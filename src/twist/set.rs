//! A set of twists.

use super::{ALL, CONFLICTS, Trait, Twist};
use crate::rules::Rules;

/// Some of the twists. The order in which they are added makes no difference.
///
/// ```
/// use snake_universe::Twists;
///
/// let twists = Twists::default().with("portals").and_then(|twists| twists.with("walls")).unwrap();
/// assert_eq!(twists.names().collect::<Vec<_>>(), ["walls", "portals"]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists {
    /// A bit for each place in [`ALL`].
    places: u32,
    /// A bit for each [`Trait`] that one of them has.
    traits: u8,
}

impl Twists {
    /// Every twist's name.
    pub fn all_names() -> impl Iterator<Item = &'static str> {
        ALL[1..].iter().map(|&(name, _)| name)
    }

    /// These and one more, if there is a twist of that name.
    pub fn with(self, name: &str) -> Option<Self> {
        self.with_place(1 + Self::all_names().position(|known| known == name)?)
    }

    /// These and the twist that replays store under that number.
    pub(crate) fn with_place(self, place: usize) -> Option<Self> {
        let traits = ALL.get(place)?.1.traits().iter().fold(self.traits, |bits, &one| bits | 1 << one as u8);
        Some(Self { places: self.places | 1 << place, traits })
    }

    pub(crate) fn places(self) -> impl Iterator<Item = usize> {
        (0..ALL.len()).filter(move |place| self.places >> place & 1 == 1)
    }

    /// Their names.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.places().map(|place| ALL[place].0)
    }

    /// The names of the twists that cannot go with this one.
    pub fn conflicts_of(name: &str) -> impl Iterator<Item = &'static str> {
        CONFLICTS.iter().filter_map(move |pair| Some(pair[1 - pair.iter().position(|&one| one == name)?]))
    }

    /// Two of them that cannot go together.
    pub(crate) fn conflict(self) -> Option<[&'static str; 2]> {
        CONFLICTS.into_iter().find(|pair| self.names().filter(|name| pair.contains(name)).count() == 2)
    }

    /// The twists whose hooks these rules run. A game pays nothing for the others.
    pub(crate) fn at_work(rules: &Rules) -> Self {
        let chosen = if rules.is_twisted() { rules.twists } else { Self::default() };
        Self { places: chosen.places | u32::from(rules.feast.is_some()), ..chosen }
    }

    /// Whether there are none.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.places == 0
    }

    #[inline(always)]
    pub(crate) fn have(self, wanted: Trait) -> bool {
        self.traits >> wanted as u8 & 1 == 1
    }

    /// Whether any of them changes more than the look.
    pub(crate) fn change_rules(self) -> bool {
        self.places.count_ones() > u32::from(self.have(Trait::OnlyLooks))
    }

    /// Those whose hooks run before the hooks of one with this trait.
    pub(crate) fn before(self, wanted: Trait) -> Self {
        let first = self.places().find(|&place| ALL[place].1.traits().contains(&wanted));
        Self { places: first.map_or(self.places, |place| self.places % (1 << place)), ..self }
    }

    /// Each one's hooks, in order.
    #[inline(always)]
    pub(crate) fn hooks(self) -> Hooks {
        Hooks(self.places)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Hooks(u32);

impl Iterator for Hooks {
    type Item = &'static dyn Twist;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let place = self.0.trailing_zeros();
        let (_, twist) = ALL.get(place as usize)?;
        self.0 ^= 1 << place;
        Some(*twist)
    }
}
