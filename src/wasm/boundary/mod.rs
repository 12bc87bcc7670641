//! Values and errors on their way between JavaScript and Rust.

mod game_data;

use js_sys::{Array, Object, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

pub use self::game_data::*;
use crate::{play::Damaged, rules};

/// A JavaScript `Error` with a `code`, ready to be thrown.
pub struct Thrown(js_sys::Error);

impl Thrown {
    pub fn new(code: &str, message: &str) -> Self {
        Self(js_sys::Error::new(message)).with("code", code)
    }

    pub fn invalid(name: &str, problem: &str) -> Self {
        Self::new("invalid-argument", &format!("{name}: {problem}"))
    }

    /// Turns any error into a complaint about the argument called `name`.
    pub fn blame(self, name: &str) -> Self {
        Self::invalid(name, &String::from(self.0.message()))
    }

    /// Adds a property that tells a program more than the code does.
    pub fn with(self, key: &str, value: impl Into<JsValue>) -> Self {
        // Setting a property on a fresh `Error` cannot fail.
        let _ = Reflect::set(&self.0, &key.into(), &value.into());
        self
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0.into()
    }
}

impl From<rules::Error> for Thrown {
    fn from(error: rules::Error) -> Self {
        let mut thrown = Self::new(error.code(), &error.to_string());
        if let Some(kind) = error.kind() {
            thrown = thrown.with("kind", kind);
        }
        if let Some(twin) = error.twin() {
            thrown = thrown.with("twin", write(&twin));
        }
        thrown
    }
}

impl From<Damaged> for Thrown {
    fn from(error: Damaged) -> Self {
        Self::new("damaged", &error.to_string())
    }
}

/// Copies a value out as plain data, with `null` for `None`.
pub fn write<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// An object with these properties, for values that are not plain data.
pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in entries {
        // Setting a property on a fresh object cannot fail.
        let _ = Reflect::set(&object, &(*key).into(), value);
    }
    object.into()
}

/// Reads the argument called `name`.
pub fn read<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T, Thrown> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        // Serde's messages repeat the whole of a bad value.
        let message = String::from(JsValue::from(error).unchecked_into::<js_sys::Error>().message());
        Thrown::invalid(name, &rules::excerpt::printable(&message, 160))
    })
}

/// An argument such as `{ size: 19 }`, in which every key is optional.
pub struct Options<'a> {
    name: &'a str,
    object: Object,
}

impl<'a> Options<'a> {
    /// Refuses unknown keys, which `serde-wasm-bindgen` would pass over in silence.
    pub fn new(name: &'a str, value: JsValue, keys: &[&str]) -> Result<Self, Thrown> {
        if value.is_undefined() {
            return Ok(Self { name, object: Object::new() });
        }
        if !value.is_object() || Array::is_array(&value) {
            return Err(Thrown::invalid(name, "expected an object"));
        }
        let object: Object = value.unchecked_into();
        let mut given = Object::keys(&object).into_iter().filter_map(|key| key.as_string());
        match given.find(|key| !keys.contains(&key.as_str())) {
            Some(key) => Err(Thrown::invalid(name, &format!("unknown option \"{}\"", rules::excerpt(&key)))),
            None => Ok(Self { name, object }),
        }
    }

    /// The value under `key`, unconverted; `None` if it is absent or `undefined`.
    pub fn raw(&self, key: &str) -> Option<JsValue> {
        Reflect::get(&self.object, &key.into()).ok().filter(|value| !value.is_undefined())
    }

    /// The value under `key`; `None` if it is absent or `undefined`.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Thrown> {
        self.raw(key).map(|value| read(&format!("{}.{key}", self.name), value)).transpose()
    }
}
