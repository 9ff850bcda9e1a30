//! Whole numbers packed into URL-safe characters, six bits each.
//!
//! Numbers are in the exponential Golomb code of order 4: below 16 they take 5 bits, and each doubling adds 2.

use super::ReplayError;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS: usize = 6;
const ORDER: u32 = 4;
/// The most characters that one number adds.
const LONGEST_NUMBER: usize = 11;

/// A growing string of bits, padded with zeros to whole characters.
#[derive(Clone, Debug, Default)]
pub(super) struct Bits {
    digits: Vec<u8>,
    length: usize,
}

impl Bits {
    pub fn from_text(text: &[u8]) -> Option<Self> {
        let digits = text.iter().copied().map(digit).collect::<Option<Vec<u8>>>()?;
        Some(Self { length: digits.len() * DIGIT_BITS, digits })
    }

    pub fn text(&self) -> String {
        self.digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
    }

    /// In bits.
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn characters(&self) -> usize {
        self.digits.len()
    }

    /// The characters that so many bits take.
    pub fn characters_for(length: usize) -> usize {
        length.div_ceil(DIGIT_BITS)
    }

    /// Whether only padding follows the first `length` bits.
    pub fn ends_at(&self, length: usize) -> bool {
        Self::characters_for(length) == self.characters()
    }

    /// The first `length` bits.
    pub fn prefix(&self, length: usize) -> Self {
        let mut digits = self.digits[..Self::characters_for(length)].to_vec();
        let padding = digits.len() * DIGIT_BITS - length;
        if let Some(last) = digits.last_mut() {
            *last &= u8::MAX << padding;
        }
        Self { digits, length }
    }

    /// What follows the first `length` bits and their padding.
    pub fn characters_after(mut self, length: usize) -> Self {
        self.digits.drain(..Self::characters_for(length));
        self.length = self.digits.len() * DIGIT_BITS;
        self
    }

    /// Makes room, so that the next `numbers` calls of [`put`](Self::put) do not allocate.
    pub fn reserve(&mut self, numbers: usize) {
        self.digits.reserve(numbers * LONGEST_NUMBER);
    }

    pub fn put(&mut self, number: u32) {
        let shifted = u64::from(number) + (1 << ORDER);
        // The zeros that this width puts in front tell the reader how many bits follow.
        let width = 2 * shifted.ilog2() - ORDER + 1;
        for place in (0..width).rev() {
            self.put_bit(((shifted >> place) & 1) as u8);
        }
    }

    pub fn put_all(&mut self, numbers: &[u32]) {
        for &number in numbers {
            self.put(number);
        }
    }

    fn put_bit(&mut self, bit: u8) {
        if self.length.is_multiple_of(DIGIT_BITS) {
            self.digits.push(0);
        }
        self.digits[self.length / DIGIT_BITS] |= bit << shift_of(self.length);
        self.length += 1;
    }

    /// Reads the number at bit `position`, and moves past it.
    pub fn take(&self, position: &mut usize) -> Result<u32, ReplayError> {
        let mut width = ORDER;
        while self.take_bit(position)? == 0 {
            width += 1;
            if width > u32::BITS {
                return Err(ReplayError::Altered);
            }
        }
        let mut shifted: u64 = 1;
        for _ in 0..width {
            shifted = (shifted << 1) | u64::from(self.take_bit(position)?);
        }
        u32::try_from(shifted - (1 << ORDER)).map_err(|_| ReplayError::Altered)
    }

    #[inline]
    fn take_bit(&self, position: &mut usize) -> Result<u8, ReplayError> {
        let digit = self.digits.get(*position / DIGIT_BITS).ok_or(ReplayError::Altered)?;
        let bit = (digit >> shift_of(*position)) & 1;
        *position += 1;
        Ok(bit)
    }
}

/// Where a bit lies in its digit. The first is the highest.
#[inline]
fn shift_of(position: usize) -> usize {
    DIGIT_BITS - 1 - position % DIGIT_BITS
}

/// The six bits that a character stands for, if it is one of the alphabet.
pub(super) fn digit(character: u8) -> Option<u8> {
    Some(match character {
        b'A'..=b'Z' => character - b'A',
        b'a'..=b'z' => character - b'a' + 26,
        b'0'..=b'9' => character - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    })
}
