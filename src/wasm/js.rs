//! The little that the game needs of JavaScript's own library. `js-sys` has it all, but leaves its closures and futures in
//! any wasm that links it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub(super) type Object;

    #[wasm_bindgen(constructor)]
    pub(super) fn new() -> Object;

    #[wasm_bindgen(static_method_of = Object)]
    pub(super) fn keys(object: &JsValue) -> Array;

    /// It runs a host's getter, which may throw.
    #[wasm_bindgen(method, indexing_getter, catch)]
    pub(super) fn get(this: &Object, key: &JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, indexing_setter)]
    pub(super) fn set(this: &Object, key: JsValue, value: JsValue);

    #[wasm_bindgen(is_type_of = JsValue::is_array)]
    pub(super) type Array;

    #[wasm_bindgen(constructor)]
    pub(super) fn new() -> Array;

    #[wasm_bindgen(method, getter)]
    fn length(this: &Array) -> u32;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &Array, place: u32) -> JsValue;

    #[wasm_bindgen(method)]
    pub(super) fn push(this: &Array, item: JsValue);

    #[wasm_bindgen(method)]
    pub(super) fn join(this: &Array, separator: &str) -> String;

    #[wasm_bindgen(js_name = String, is_type_of = JsValue::is_string)]
    pub(super) type JsString;

    #[wasm_bindgen(method, js_class = "String")]
    pub(super) fn slice(this: &JsString, start: u32, end: u32) -> JsString;

    pub(super) type Error;

    #[wasm_bindgen(constructor)]
    pub(super) fn new(message: &str) -> Error;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub(super) fn log_error(message: &str);
}

impl Array {
    pub(super) fn iter(&self) -> impl Iterator<Item = JsValue> {
        (0..self.length()).map(|place| self.get(place))
    }
}
