//! The lines above a maze's grid: settings, and titles.
//!
//! Any line of words may be a title, so a setting that is not recognised would be silently dropped. Whatever looks
//! like one is therefore either read or refused.

use super::lines::{self, Line};
use super::{LevelError, LevelFault};
use crate::board::Edges;
use crate::mode::Mode;
use crate::twist_set::Twists;

/// Real words that are one slip away from a key, and may well begin a title.
const WORDS_LIKE_KEYS: [&str; 4] = ["nave", "nape", "goat", "goad"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Name,
    Edges,
    Goal,
    Length,
    Twists,
    Warps,
}

impl Key {
    const NAMED: [(&'static str, Self); 6] = [
        ("name", Self::Name),
        ("edges", Self::Edges),
        ("goal", Self::Goal),
        ("length", Self::Length),
        ("twists", Self::Twists),
        ("warps", Self::Warps),
    ];
    /// How many of those the first release had. To it the others were titles, so they count only with a fitting value.
    const FIRST: usize = 4;

    fn spelt(word: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(name, _)| *name == word).map(|&(_, key)| key)
    }

    fn misspelt(word: &str) -> Option<Self> {
        let key = Self::NAMED.iter().find(|(name, _)| is_slip(word, name)).map(|&(_, key)| key);
        key.filter(|_| !WORDS_LIKE_KEYS.contains(&word))
    }

    /// Whether a word is meant as this key's value, rightly spelt or not. A name can be anything, so no word shows that
    /// one is meant.
    fn suits(self, word: &str) -> bool {
        match self {
            Self::Name => false,
            Self::Edges => Edges::NAMED.iter().any(|(name, _)| word.starts_with(name) || is_slip(word, name)),
            Self::Goal | Self::Length => is_number(word),
            Self::Twists => Twists::all_names().any(|name| word == name || is_slip(word, name)),
            Self::Warps => word == "on",
        }
    }
}

/// A line taken apart as `key: value`, `key = value` or `key value`.
struct Phrase {
    /// The letters that it begins with, in lower case.
    key: String,
    /// Whether a `:` or `=` follows them.
    is_marked: bool,
    /// The rest, in lower case.
    value: String,
    /// Where the rest begins in the line.
    value_offset: usize,
}

impl Phrase {
    fn of(line: &Line) -> Self {
        let key_end = line.skip(line.indent(), |character| character.is_ascii_alphabetic() || character == '_');
        let mark_offset = line.skip(key_end, lines::is_space);
        let after_key = &line.plain[mark_offset..];
        let is_marked = matches!(after_key, [':' | '=', ..]);
        let is_dashed = matches!(after_key, ['-' | '–' | '—', ' ', ..]);
        let value_offset = line.skip(mark_offset + usize::from(is_marked || is_dashed), lines::is_space);
        let key = lines::word(&line.plain[..key_end]);
        Self { key, is_marked, value: lines::word(&line.plain[value_offset..]), value_offset }
    }

    /// The key that the line sets, or tries to.
    fn setting(&self) -> Option<Key> {
        Key::spelt(&self.key).filter(|&key| self.is_meant_as(key))
    }

    /// Whether the line is a setting of that key, and not a title. Without a `:` or `=` after the key, only the value
    /// can tell `goal 5` and `goal 5 foods` from "Goal rush" and "Goal 2: the return".
    fn is_meant_as(&self, key: Key) -> bool {
        let pieces = self.value.split(|character: char| !character.is_ascii_alphanumeric());
        let words: Vec<&str> = pieces.filter(|word| !word.is_empty()).collect();
        let is_terse = words.len() <= 2 && self.value.bytes().all(|byte| byte.is_ascii() && byte != b':');
        let has_another_key = words.iter().any(|word| Key::spelt(word).is_some_and(|key| (key as usize) < Key::FIRST));
        let is_suited = words.first().is_some_and(|word| key.suits(word));
        if key as usize >= Key::FIRST {
            self.is_marked && is_suited
        } else {
            self.is_marked || (is_suited && (is_terse || has_another_key))
        }
    }

    /// Whether the line tries to set something, but names no key.
    fn is_stray_setting(&self) -> bool {
        let is_misspelt = Key::misspelt(&self.key).is_some_and(|key| self.is_meant_as(key));
        let is_unknown = self.is_marked && !self.key.is_empty() && looks_like_setting(&self.key, &self.value);
        is_misspelt || is_unknown || self.is_option()
    }

    /// Whether the line gives one of the game's options that a maze cannot set.
    fn is_option(&self) -> bool {
        let value = self.value.as_str();
        match self.key.as_str() {
            "foods" | "width" | "height" | "seed" | "start_length" => is_number(value),
            "mode" => Mode::ALL.iter().any(|mode| mode.name() == value),
            "speed" => matches!(value, "slow" | "normal" | "fast"),
            "tail" => matches!(value, "free" | "solid"),
            _ => false,
        }
    }
}

/// What the lines above a grid say.
#[derive(Default)]
pub(super) struct Header {
    pub title: Option<String>,
    pub name: Option<String>,
    pub edges: Option<Edges>,
    pub goal: Option<u32>,
    pub length: Option<u32>,
    pub twists: Option<Twists>,
    warps: Option<()>,
}

impl Header {
    pub fn is_setting(line: &Line) -> bool {
        Phrase::of(line).setting().is_some()
    }

    pub fn turns_warps_on(line: &Line) -> bool {
        Phrase::of(line).setting() == Some(Key::Warps)
    }

    pub fn read(lines: &[Line]) -> Result<Self, LevelError> {
        let mut header = Self::default();
        for line in lines.iter().filter(|line| !line.is_blank()) {
            let phrase = Phrase::of(line);
            let is_understood = match phrase.setting() {
                Some(key) => header.set(key, &phrase, line),
                None if phrase.is_stray_setting() || header.refuses_as_title(line) => false,
                None => {
                    header.title.get_or_insert_with(|| line.quote(line.indent()));
                    true
                }
            };
            if !is_understood {
                return Err(LevelFault::Header(line.quote(line.indent())).at(Some(line.place(line.indent()))));
            }
        }
        Ok(header)
    }

    /// Returns false for a bad value, and for a key that is set already.
    fn set(&mut self, key: Key, phrase: &Phrase, line: &Line) -> bool {
        let number = phrase.value.parse().ok();
        match key {
            Key::Name => set_once(&mut self.name, Some(line.quote(phrase.value_offset))),
            Key::Edges => set_once(&mut self.edges, Edges::named(&phrase.value)),
            Key::Goal => set_once(&mut self.goal, number),
            Key::Length => set_once(&mut self.length, number.filter(|&length| length > 0)),
            Key::Twists => {
                let mut names = phrase.value.split([' ', ',']).filter(|name| !name.is_empty());
                set_once(&mut self.twists, names.try_fold(Twists::default(), Twists::with))
            }
            Key::Warps => set_once(&mut self.warps, (phrase.value == "on").then_some(())),
        }
    }

    /// A title may hold a colon, as "Level 3: the cellar" does, but not among the settings or in the shape of one.
    fn refuses_as_title(&self, line: &Line) -> bool {
        let Some((key, offset)) = line.split(':') else { return false };
        let has_settings = self.name.is_some() || self.edges.is_some() || self.goal.is_some() || self.length.is_some();
        has_settings
            || (key.bytes().all(|byte| byte != b' ') && looks_like_setting(&key, &lines::word(&line.plain[offset..])))
    }
}

fn set_once<T>(slot: &mut Option<T>, value: Option<T>) -> bool {
    let is_fine = slot.is_none() && value.is_some();
    *slot = value;
    is_fine
}

fn looks_like_setting(key: &str, value: &str) -> bool {
    Edges::named(value).is_some()
        || is_number(value)
        || Key::NAMED[..Key::FIRST].iter().any(|(name, _)| key.starts_with(name))
}

fn is_number(word: &str) -> bool {
    word.parse::<u32>().is_ok()
}

/// Whether `typed` is `meant` with two neighbours swapped, or with one letter added, missing or wrong. A wrong first
/// letter does not count, because it mostly makes another word: "Game", "Hedges".
fn is_slip(typed: &str, meant: &str) -> bool {
    let shared = typed.bytes().zip(meant.bytes()).take_while(|(typed, meant)| typed == meant).count();
    let typed = &typed.as_bytes()[shared..];
    let meant = &meant.as_bytes()[shared..];
    let is_swapped = match (typed, meant) {
        ([a, b, typed_rest @ ..], [c, d, meant_rest @ ..]) => a == d && b == c && typed_rest == meant_rest,
        _ => false,
    };
    let is_added = typed.get(1..) == Some(meant);
    let is_missing = meant.get(1..) == Some(typed);
    let is_wrong = !typed.is_empty() && typed.get(1..) == meant.get(1..);
    is_swapped || (shared > 0 && (is_added || is_missing || is_wrong))
}
