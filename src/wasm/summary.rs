//! What the tree and the records modules both say of a record: its summary, its errors, and its packed form.

use js_sys::{Uint16Array, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::boundary::{Thrown, object, property, read_text, write};
use crate::{
    play::{GameResult, Scoresheet},
    record::{Assumed, Error, GameRecord, Info, Location, Packed, Warning},
    rules::{Action, Game, Setup},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A tree that has been judged, on its way from one module to another. */
export interface Packed {
  head: string; actions: Uint16Array; parents: Uint32Array; keys: Uint32Array; imported: Uint16Array; notes: string;
}
"#;

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        if let Error::Rules(error) = error {
            return error.into();
        }
        let thrown = Self::new(error.code(), &error.to_string());
        let thrown = match error.location() {
            Some(Location::Text { line, column }) => thrown.with("line", line).with("column", column),
            Some(Location::Byte(offset)) => thrown.with("offset", offset),
            None => thrown,
        };
        error.found().into_iter().fold(thrown, |thrown, found| thrown.with("found", found))
    }
}

/// All of a record but its tree, and its main line.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Summary<'a> {
    #[tsify(type = "Required<Setup>")]
    setup: &'a Setup,
    #[tsify(type = "Required<Info>")]
    info: &'a Info,
    /// What to call it; empty if the record does not say.
    pub name: String,
    #[tsify(type = "Scoresheet")]
    players: Scoresheet<'a>,
    assumed: Assumed,
    warnings: &'a [Warning],
    history: &'a [Action],
    /// As the main line ends, or else as the record declares.
    result: Option<GameResult>,
    /// The result that makes it a game which happened.
    declared: Option<GameResult>,
}

impl<'a> Summary<'a> {
    pub fn new(record: &'a GameRecord, main_line: &'a Game) -> Self {
        let declared = record.info.declared_result(main_line);
        Self {
            setup: record.setup(),
            info: &record.info,
            name: record.info.name(),
            players: Scoresheet::by_color(main_line, &record.info.black, &record.info.white, declared),
            assumed: record.assumed(),
            warnings: record.warnings(),
            history: main_line.history(),
            result: main_line.check_win().map(GameResult::from).or(declared),
            declared,
        }
    }
}

pub fn summary(record: &GameRecord, main_line: &Game) -> JsValue {
    write(&Summary::new(record, main_line))
}

/// A file's name without its extension, for a game that has no name of its own.
pub fn file_stem(name: &str) -> &str {
    let is_extension = |end: &str| !end.is_empty() && end.bytes().all(|byte| byte.is_ascii_alphanumeric());
    name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem)
}

#[cfg_attr(not(feature = "wasm-records"), allow(dead_code))]
pub fn write_packed(Packed { head, actions, parents, keys, imported, notes }: Packed) -> JsValue {
    object(&[
        ("head", JsValue::from(head)),
        ("actions", Uint16Array::from(&actions[..]).into()),
        ("parents", Uint32Array::from(&parents[..]).into()),
        ("keys", Uint32Array::from(&keys[..]).into()),
        ("imported", Uint16Array::from(&imported[..]).into()),
        ("notes", notes.into()),
    ])
}

#[cfg_attr(not(feature = "wasm-tree"), allow(dead_code))]
pub fn read_packed(packed: &JsValue) -> Result<Packed, Thrown> {
    let numbers = |key| property(packed, key).unchecked_into::<Uint32Array>().to_vec();
    let codes = |key| property(packed, key).unchecked_into::<Uint16Array>().to_vec();
    Ok(Packed {
        head: read_text("head", &property(packed, "head"))?,
        actions: codes("actions"),
        parents: numbers("parents"),
        keys: numbers("keys"),
        imported: codes("imported"),
        notes: read_text("notes", &property(packed, "notes"))?,
    })
}
