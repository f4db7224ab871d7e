//! Reads options from a JavaScript object.

use js_sys::{Array, Object, Reflect};
use mirstep::Options;
use wasm_bindgen::prelude::*;

use crate::convert::to_js;

/// What is absent, `undefined` or `null` keeps its default. The error names the option that is wrong.
pub(crate) fn read(given: &JsValue) -> Result<Options, JsValue> {
    if !given.is_object() || Array::is_array(given) {
        return Err(JsError::new("the options must be an object").into());
    }
    let names_in = |object: &JsValue| Object::keys(object.unchecked_ref::<Object>());
    let mut options = Options::default();
    let known: Vec<_> = names_in(&to_js(&options)).iter().filter_map(|name| name.as_string()).collect();
    // The deserialiser looks only at the fields that it knows.
    if let Some(name) = names_in(given).iter().filter_map(|name| name.as_string()).find(|name| !known.contains(name)) {
        return Err(JsError::new(&format!("`{name}` is not one of `{}`", known.join("`, `"))).into());
    }
    // Nor do its errors name the field, so it gets one more at a time.
    let accepted = Object::new();
    for name in known {
        let key = JsValue::from_str(&name);
        let value = Reflect::get(given, &key)?;
        let value = match value.as_bool().filter(|_| name == "lanes") {
            Some(true) => Object::new().into(),
            Some(false) => JsValue::NULL,
            None => value,
        };
        if !value.is_null_or_undefined() {
            if name == "passes" && !value.is_object() {
                return Err(JsError::new("`passes` must be a list of names").into());
            }
            Reflect::set(&accepted, &key, &value)?;
            options = serde_wasm_bindgen::from_value(accepted.clone().into()).map_err(|error| {
                let cause = JsValue::from(error).unchecked_into::<js_sys::Error>().message();
                JsError::new(&format!("`{name}`: {}", String::from(cause).replace("usize", "a whole number from 0")))
            })?;
        }
    }
    Ok(options)
}
