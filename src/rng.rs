//! Repeatable chance. Every recorded game depends on these exact numbers.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Separate streams, so that special foods never shift ordinary ones.
///
/// A key has two bits for the stream, so a fifth would run into the seed's bits.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Food,
    SpecialWait,
    Special,
    /// All the twists' chance.
    Twist,
}

impl Stream {
    /// The meadow has no special foods, and so takes their streams.
    pub const LANDSCAPE: Self = Self::Special;
    pub const RETURN: Self = Self::SpecialWait;
}

/// The generator for one event. It is keyed rather than shared, so earlier draws cannot affect it.
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u32, stream: Stream, nth: u32) -> Self {
        let key = (u64::from(seed) << 32) | ((stream as u64) << 30) | u64::from(nth % (1 << 30));
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    /// A number in `0..bound`. rand's own range sampling may change between releases; the bias here is under 2⁻³².
    #[inline(never)]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        (self.0.next_u64() % u64::from(bound)) as u32
    }
}
