//! Errors as JavaScript sees them: an English message, a `code`, and the details that a translation needs.

use std::fmt::Display;

use wasm_bindgen::prelude::*;

use super::values::{list, set};
use super::{js, names};
use crate::{LevelError, LevelFault, Limit, ReplayError, RulesError, VerifyError};

/// Longer text is cut in messages.
const QUOTED_CHARACTERS: u32 = 40;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn primitive_text(value: &JsValue) -> String;
}

pub(super) fn error(code: &str, option: &str, message: &dyn Display) -> JsValue {
    let error = js::Error::new(&format!("{message}")).into();
    set(&error, "code", code);
    set(&error, "option", option);
    error
}

/// A value for a message. It never calls an object's own code, which could throw or call back into the game.
fn describe(value: &JsValue) -> String {
    if let Some(text) = value.dyn_ref::<js::JsString>() {
        format!("\"{}\"", primitive_text(&text.slice(0, QUOTED_CHARACTERS)))
    } else if value.is_object() || value.is_function() {
        "an object".into()
    } else if value.is_bigint() {
        primitive_text(value) + "n"
    } else {
        primitive_text(value)
    }
}

fn list_of(words: &[&str]) -> JsValue {
    list(words.iter().map(|&word| word.into()))
}

fn joined(words: &[&str]) -> String {
    list_of(words).unchecked_ref::<js::Array>().join(", ")
}

/// What an option accepts.
#[derive(Clone, Copy)]
pub(super) enum Allowed<'a> {
    /// Something that these words describe.
    Kind(&'a str),
    Choices(&'a [&'a str]),
    Numbers(Limit),
    ChoicesOrNumbers(&'a [&'a str], Limit),
}

impl<'a> Allowed<'a> {
    fn words(self) -> String {
        match self {
            Self::Kind(kind) => kind.into(),
            Self::Choices(choices) => format!("one of {}", joined(choices)),
            Self::Numbers(Limit { min, max, .. }) => format!("a whole number from {min} to {max}"),
            Self::ChoicesOrNumbers(choices, limit) => {
                format!("{} or {}", Self::Choices(choices).words(), Self::Numbers(limit).words())
            }
        }
    }

    fn choices(self) -> &'a [&'a str] {
        match self {
            Self::Choices(choices) | Self::ChoicesOrNumbers(choices, _) => choices,
            Self::Kind(_) | Self::Numbers(_) => &[],
        }
    }
}

pub(super) fn bad_value(option: &str, value: &JsValue, allowed: Allowed<'_>) -> JsValue {
    let value = describe(value);
    let error = error("bad_value", option, &format_args!("{option} must be {}, not {value}", allowed.words()));
    set(&error, "value", value.as_str());
    set(&error, "choices", list_of(allowed.choices()));
    if let Allowed::Numbers(limit) | Allowed::ChoicesOrNumbers(_, limit) = allowed {
        set(&error, "min", limit.min);
        set(&error, "max", limit.max);
    }
    error
}

pub(super) fn unknown_option(option: &str, value: &JsValue, known: &[&str]) -> JsValue {
    let given = describe(value);
    let message = format!("{option} (given {given}) is not an option; the options are {}", joined(known));
    error("unknown_option", option, &message)
}

impl From<RulesError> for JsValue {
    fn from(cause: RulesError) -> Self {
        match cause {
            RulesError::OutOfRange(limit, value) => bad_value(limit.option, &value.into(), Allowed::Numbers(limit)),
            RulesError::SizeBesideLevel(option, _) => error("size_beside_level", option, &cause),
            RulesError::Level(cause) => cause.into(),
            RulesError::TwistConflict(one, other) => {
                let error = error("twist_conflict", "twists", &cause);
                set(&error, "value", format!("{one} + {other}").as_str());
                error
            }
            RulesError::NotInMeadow(what, why) => {
                let option = match what {
                    "level" => "level",
                    "wrap" => "edges",
                    _ => "twists",
                };
                let error = error("not_in_meadow", option, &cause);
                set(&error, "value", what);
                set(&error, "reason", names::misfit(why));
                error
            }
            RulesError::TooManySnakes { asked, fit } => {
                let error = error("too_many_snakes", "snakes", &cause);
                set(&error, "value", primitive_text(&asked.into()));
                set(&error, "max", fit);
                error
            }
        }
    }
}

impl From<LevelError> for JsValue {
    fn from(cause: LevelError) -> Self {
        let (code, value) = match &cause.fault {
            LevelFault::TooLong => ("level_too_long", String::new()),
            LevelFault::Empty => ("level_empty", String::new()),
            LevelFault::Size(width, height) => ("level_size", format!("{width}×{height}")),
            LevelFault::Character(character) => ("level_character", String::from(*character)),
            LevelFault::Header(line) => ("level_header", line.clone()),
            LevelFault::TwoHeads => ("level_two_heads", String::new()),
            LevelFault::NoWayOut => ("level_no_way_out", String::new()),
            LevelFault::Warp => ("level_warp", String::new()),
            LevelFault::Unfinished => ("level_unfinished", String::new()),
        };
        let error = error(code, "level", &cause);
        set(&error, "value", value.as_str());
        if let Some(place) = cause.place {
            set(&error, "line", place.line);
            set(&error, "column", place.column);
        }
        error
    }
}

impl From<ReplayError> for JsValue {
    fn from(cause: ReplayError) -> Self {
        let code = match cause {
            ReplayError::NotAReplay => "replay_unknown",
            ReplayError::CutShort => "replay_cut_short",
            ReplayError::Altered => "replay_altered",
            ReplayError::Newer => "replay_newer",
            ReplayError::TooLarge => "replay_too_large",
            ReplayError::Outgrown => "replay_outgrown",
            ReplayError::TooCostly => "replay_too_costly",
        };
        error(code, "replay", &cause)
    }
}

impl From<VerifyError> for JsValue {
    fn from(cause: VerifyError) -> Self {
        match cause {
            VerifyError::Replay(cause) => cause.into(),
            VerifyError::Seed { .. } => error("replay_mismatch", "seed", &cause),
            VerifyError::Rules => error("replay_mismatch", "rules", &cause),
        }
    }
}
