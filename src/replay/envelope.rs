//! The frame round a replay: `snk`, version, length, payload, checksum.
//!
//! Every version keeps this frame, so that any release can tell a newer replay from a damaged one.

use super::bits::Bits;
use super::{MAX_BYTES, ReplayError};

const MAGIC: &str = "snk";
const VERSION: u8 = b'1';
const LENGTH_AT: usize = MAGIC.len() + 1;
const PAYLOAD_AT: usize = LENGTH_AT + 6;
const CHECKSUM_DIGITS: usize = 8;

pub(super) fn seal(parts: [&Bits; 2]) -> Result<String, ReplayError> {
    let length = PAYLOAD_AT + parts[0].characters() + parts[1].characters() + CHECKSUM_DIGITS;
    if length > MAX_BYTES {
        return Err(ReplayError::Outgrown);
    }
    let mut text = String::from(MAGIC);
    text.push(VERSION.into());
    text += &hex(length as u32, PAYLOAD_AT - LENGTH_AT);
    for part in parts {
        part.append_to(&mut text);
    }
    let checksum = checksum(text.as_bytes());
    Ok(text + &checksum)
}

pub(super) fn open(text: &str) -> Result<Bits, ReplayError> {
    if text.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let text: String = text.chars().filter(|&character| !is_filler(character)).collect();
    if !text.starts_with(MAGIC) {
        let is_stump = !text.is_empty() && MAGIC.starts_with(&text);
        return Err(if is_stump { ReplayError::CutShort } else { ReplayError::NotAReplay });
    }
    let text = text.as_bytes();
    if text.len() < PAYLOAD_AT + CHECKSUM_DIGITS {
        return Err(ReplayError::CutShort);
    }
    let (body, claimed_checksum) = text.split_at(text.len() - CHECKSUM_DIGITS);
    let is_intact = checksum(body).as_bytes() == claimed_checksum;
    // Hex numbers of one width sort as text does.
    let length_order = hex(text.len() as u32, PAYLOAD_AT - LENGTH_AT).as_bytes().cmp(&text[LENGTH_AT..PAYLOAD_AT]);
    match (is_intact, length_order.is_eq()) {
        (true, true) if text[MAGIC.len()] == VERSION => {
            Bits::from_text(&body[PAYLOAD_AT..]).ok_or(ReplayError::Altered)
        }
        (true, true) => Err(ReplayError::Newer),
        (false, _) if length_order.is_lt() => Err(ReplayError::CutShort),
        _ => Err(ReplayError::Altered),
    }
}

/// What chat and mail programs put into long words.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// It leaves out the length, so that a changed length is not mistaken for a cut.
fn checksum(body: &[u8]) -> String {
    crc32(&[&body[..LENGTH_AT], &body[PAYLOAD_AT..]])
}

/// The CRC-32 of zip files, in hex: a text that ends in `-` or `_` would lose that end in a chat program.
pub(super) fn crc32(parts: &[&[u8]]) -> String {
    let mut crc = u32::MAX;
    for &byte in parts.iter().copied().flatten() {
        crc = (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320));
    }
    hex(!crc, CHECKSUM_DIGITS)
}

fn hex(number: u32, digits: usize) -> String {
    (0..digits).rev().map(|place| char::from(b"0123456789abcdef"[(number >> (4 * place) & 15) as usize])).collect()
}
