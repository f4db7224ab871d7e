//! Turns results into JavaScript values of the same shape as the command's JSON.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// `None` becomes `null`, as in JSON. Going through JSON text is about as fast, but a large report exceeds the
/// longest string that an engine allows.
pub(crate) fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("results are plain data")
}
