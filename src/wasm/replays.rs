//! Checking a long replay once, in parts, and sharing the result among the games that use it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;

use super::input;
use crate::replay::Check;
use crate::{Replay, ReplayError};

/// A checked replay that some game watches.
pub(super) struct Watched {
    /// It stays a JavaScript string, so that recognising it again copies nothing into wasm.
    text: JsValue,
    pub replay: Replay,
}

thread_local! {
    /// These are weak, so that a replay is freed with the last game that watches it.
    static WATCHED: RefCell<Vec<Weak<Watched>>> = const { RefCell::new(Vec::new()) };
    /// The last text that failed as it was played. A page checks it in slices, and then opens it to show the error.
    static REFUSED: RefCell<Option<(JsValue, ReplayError)>> = const { RefCell::new(None) };
}

fn refuse(text: &JsValue, fault: ReplayError) -> JsValue {
    REFUSED.set(Some((text.clone(), fault)));
    fault.into()
}

fn known_fault(text: &JsValue) -> Option<ReplayError> {
    REFUSED.with_borrow(|last| last.as_ref().filter(|(refused, _)| refused == text).map(|&(_, fault)| fault))
}

fn find(text: &JsValue) -> Option<Rc<Watched>> {
    WATCHED.with_borrow(|all| all.iter().filter_map(Weak::upgrade).find(|watched| watched.text == *text))
}

fn share(text: JsValue, replay: Replay) -> Rc<Watched> {
    let watched = Rc::new(Watched { text, replay });
    WATCHED.with_borrow_mut(|all| {
        all.retain(|other| other.strong_count() > 0);
        all.push(Rc::downgrade(&watched));
    });
    watched
}

/// The replay in a text, which is checked now unless a game is watching it.
pub(super) fn checked(text: JsValue) -> Result<Rc<Watched>, JsValue> {
    Progress::new(text)?.complete()
}

/// How far the check of a replay has got.
pub(super) enum Progress {
    Checking(JsValue, Box<Check>),
    Known(Rc<Watched>),
}

impl Progress {
    pub fn new(text: JsValue) -> Result<Self, JsValue> {
        if let Some(watched) = find(&text) {
            return Ok(Self::Known(watched));
        }
        if let Some(fault) = known_fault(&text) {
            return Err(fault.into());
        }
        let check = Check::new(&input::replay_text(&text)?)?;
        Ok(Self::Checking(text, Box::new(check)))
    }

    #[cfg(feature = "site")]
    pub fn advance(&mut self, steps: u32) -> Result<bool, JsValue> {
        match self {
            Self::Checking(text, check) => check.advance(steps).map_err(|fault| refuse(text, fault)),
            Self::Known(_) => Ok(true),
        }
    }

    pub fn complete(self) -> Result<Rc<Watched>, JsValue> {
        match self {
            Self::Known(watched) => Ok(watched),
            // Another check of the same text may have finished since this one began.
            Self::Checking(text, check) => match find(&text) {
                Some(watched) => Ok(watched),
                None => {
                    let replay = check.finish().map_err(|fault| refuse(&text, fault))?;
                    Ok(share(text, replay))
                }
            },
        }
    }
}
