//! Values and errors on their way between JavaScript and Rust.

use js_sys::{Array, Object, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::rules::{self, Action, Setup};

/// A JavaScript `Error` with a `code`, ready to be thrown.
pub struct Thrown(js_sys::Error);

impl Thrown {
    pub fn new(code: &str, message: &str) -> Self {
        Self(js_sys::Error::new(message)).with("code", code)
    }

    pub fn invalid(name: &str, problem: &str) -> Self {
        Self::new("invalid-argument", &format!("{name}: {problem}"))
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
        let thrown = Self::new(error.code(), &error.to_string());
        match error.foul() {
            Some(foul) => thrown.with("kind", foul.as_str()),
            None => thrown,
        }
    }
}

/// Copies a value out as plain data, with `null` for `None`.
pub fn write<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// Reads the argument called `name`.
pub fn read<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T, Thrown> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        let error: js_sys::Error = JsValue::from(error).unchecked_into();
        Thrown::invalid(name, &String::from(error.message()))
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
            Some(key) => Err(Thrown::invalid(name, &format!("unknown option \"{key}\""))),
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

/// Reads a `Setup`, or a `Position`, whose keys are among a set-up's.
pub fn read_setup(name: &str, value: JsValue) -> Result<Setup, Thrown> {
    let options = Options::new(name, value, &["size", "rule", "opening", "black", "white", "turn"])?;
    Ok(Setup {
        size: options.get("size")?.unwrap_or(rules::Board::DEFAULT_SIZE),
        rule: options.get("rule")?.unwrap_or_default(),
        opening: options.get("opening")?.unwrap_or_default(),
        black: options.get("black")?.unwrap_or_default(),
        white: options.get("white")?.unwrap_or_default(),
        turn: options.get("turn")?.unwrap_or_default(),
    })
}

/// Reads a set-up and an optional history, and plays them.
pub fn read_game(setup: JsValue, history: JsValue) -> Result<rules::Game, Thrown> {
    let setup = read_setup("setup", setup)?;
    let history: Vec<Action> = if history.is_undefined() { Vec::new() } else { read("history", history)? };
    Ok(rules::Game::with_history(setup, &history)?)
}
