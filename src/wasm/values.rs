//! Plain JavaScript values, made in few bytes of wasm.

use js_sys::{Array, Object, Reflect, Uint32Array};
use wasm_bindgen::prelude::*;

pub(super) fn set(object: &JsValue, key: &str, value: impl Into<JsValue>) {
    set_value(object, key, value.into());
}

#[inline(never)]
fn set_value(object: &JsValue, key: &str, value: JsValue) {
    // These objects are our own, so nothing can refuse a property.
    let _ = Reflect::set(object, &key.into(), &value);
}

/// An object with these texts and these numbers.
#[inline(never)]
pub(super) fn record(texts: &[(&str, &str)], numbers: &[(&str, u32)]) -> JsValue {
    let object = Object::new().into();
    texts.iter().for_each(|&(key, text)| set(&object, key, text));
    numbers.iter().for_each(|&(key, number)| set(&object, key, number));
    object
}

pub(super) fn list(items: impl Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

pub(super) fn indices(cells: &[u32]) -> Uint32Array {
    Uint32Array::from(cells)
}
