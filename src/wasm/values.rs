//! Plain JavaScript objects and arrays.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::js::{Array, Object};

thread_local! {
    /// The words that JavaScript has been given, in the order of their addresses. Decoding one costs more than using it.
    static WORDS: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
}

/// A word of our own as a JavaScript string.
pub(super) fn word(text: &'static str) -> JsValue {
    WORDS.with_borrow_mut(|words| {
        let address = |text: &str| (text.as_ptr(), text.len());
        let place = words.binary_search_by_key(&address(text), |(known, _)| address(known)).unwrap_or_else(|place| {
            words.insert(place, (text, text.into()));
            place
        });
        words[place].1.clone()
    })
}

pub(super) fn set(object: &JsValue, key: &'static str, value: impl Into<JsValue>) {
    /// Not generic, so that the wasm has it once.
    fn set_value(object: &JsValue, key: &'static str, value: JsValue) {
        object.unchecked_ref::<Object>().set(word(key), value);
    }
    set_value(object, key, value.into());
}

/// An object with these texts and these numbers.
pub(super) fn object(texts: &[(&'static str, &str)], numbers: &[(&'static str, u32)]) -> JsValue {
    let object = Object::new().into();
    for &(key, text) in texts {
        set(&object, key, text);
    }
    for &(key, number) in numbers {
        set(&object, key, number);
    }
    object
}

pub(super) fn list(items: impl Iterator<Item = JsValue>) -> JsValue {
    let list = Array::new();
    items.for_each(|item| list.push(item));
    list.into()
}
