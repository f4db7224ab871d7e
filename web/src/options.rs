//! Reads options from a JavaScript object. A general deserialiser would bring float formatting with it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use js_sys::{Array, Reflect};
use mirstep::Options;
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use wasm_bindgen::prelude::*;

/// What is absent, `undefined` or `null` keeps its default, and unknown keys are ignored.
pub(crate) fn read(object: &JsValue) -> Result<Options, JsError> {
    let get = |key| match Reflect::get(object, &JsValue::from_str(key)) {
        Ok(value) => Ok(Some(Field { key, value }).filter(|field| !field.value.is_null_or_undefined())),
        Err(_) => Err(JsError::new("the options must be an object")),
    };
    let mut options = Options::default();
    options.cpu = get("cpu")?.map(Field::text).transpose()?;
    options.triple = get("triple")?.map(Field::text).transpose()?;
    options.features = get("features")?.map(Field::text).transpose()?.unwrap_or_default();
    options.passes = get("passes")?.map(Field::names).transpose()?;
    options.rules = get("rules")?.map(Field::name).transpose()?.unwrap_or_default();
    options.alias = get("alias")?.map(Field::name).transpose()?.unwrap_or_default();
    options.dump = get("dump")?.map(Field::count).transpose()?;
    options.check = get("check")?.map(Field::switch).transpose()?.unwrap_or_default();
    Ok(options)
}

struct Field {
    key: &'static str,
    value: JsValue,
}

impl Field {
    fn expected(&self, what: &str) -> JsError {
        JsError::new(&format!("`{}` must be {what}", self.key))
    }

    fn text(self) -> Result<String, JsError> {
        self.value.as_string().ok_or_else(|| self.expected("a string"))
    }

    fn switch(self) -> Result<bool, JsError> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    fn count(self) -> Result<usize, JsError> {
        let whole = self.value.as_f64().filter(|&number| number as usize as f64 == number);
        whole.map(|number| number as usize).ok_or_else(|| self.expected("a whole number"))
    }

    fn name<T: DeserializeOwned>(self) -> Result<T, JsError> {
        T::deserialize(StrDeserializer::<Error>::new(&self.text()?)).map_err(|error| JsError::new(&error.to_string()))
    }

    /// Any iterable will do, but a string is a mistake.
    fn names<T: DeserializeOwned>(self) -> Result<Vec<T>, JsError> {
        if !self.value.is_object() || !Reflect::has(&self.value, &js_sys::Symbol::iterator()).unwrap_or(false) {
            return Err(self.expected("a list of names"));
        }
        Array::from(&self.value).iter().map(|value| Self { value, ..self }.name()).collect()
    }
}
