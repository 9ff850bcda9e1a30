//! Checking a long replay once, in parts, and sharing the result among the games that use it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;

use super::{Universe, input};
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
    ReplayCheck::new(text)?.complete()
}

enum Progress {
    Checking(JsValue, Box<Check>),
    Known(Rc<Watched>),
}

/// Checks a replay a part at a time, so that a page stays alive meanwhile. Call `finish()` or `free()` on it.
///
/// It is for this package's own scripts, and may change in any release.
#[wasm_bindgen]
pub struct ReplayCheck(Progress);

#[wasm_bindgen]
impl ReplayCheck {
    /// Reads the frame and the header, and throws if either is bad.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<ReplayCheck, JsValue> {
        if let Some(watched) = find(&text) {
            return Ok(Self(Progress::Known(watched)));
        }
        if let Some(fault) = known_fault(&text) {
            return Err(fault.into());
        }
        let check = Check::new(&input::replay_text(&text)?)?;
        Ok(Self(Progress::Checking(text, Box::new(check))))
    }

    /// Does about the work of that many plain steps, and returns whether all is checked. Throws if the replay was altered.
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] steps: JsValue,
    ) -> Result<bool, JsValue> {
        let steps = input::whole(&steps, input::any_u32("steps"))?;
        match &mut self.0 {
            Progress::Checking(text, check) => check.advance(steps).map_err(|fault| refuse(text, fault)),
            Progress::Known(_) => Ok(true),
        }
    }

    /// Checks whatever is left, and returns a game that watches the replay. This frees the check, even if it throws.
    pub fn finish(self) -> Result<Universe, JsValue> {
        Ok(Universe::watching(self.complete()?))
    }

    fn complete(self) -> Result<Rc<Watched>, JsValue> {
        match self.0 {
            Progress::Known(watched) => Ok(watched),
            // Another check of the same text may have finished since this one began.
            Progress::Checking(text, check) => match find(&text) {
                Some(watched) => Ok(watched),
                None => {
                    let replay = check.finish().map_err(|fault| refuse(&text, fault))?;
                    Ok(share(text, replay))
                }
            },
        }
    }
}
