//! Points and positions, as both a game and a game in play give them.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::boundary::{Thrown, read_point, read_size, write};
use crate::rules::{self, Foul, Point, Rule, Setup, Stone};

/// Stones, a rule and the side to move.
#[derive(Serialize, Tsify)]
struct Position {
    size: u8,
    rule: Rule,
    black: Vec<Point>,
    white: Vec<Point>,
    turn: Stone,
}

/// A point that the rule forbids, and why.
#[derive(Serialize, Tsify)]
pub struct Forbidden {
    x: u8,
    y: u8,
    kind: Foul,
}

/// One of Renju's 26 openings.
#[derive(Serialize, Tsify)]
pub struct OpeningName {
    id: &'static str,
    name: &'static str,
}

#[wasm_bindgen]
pub fn point_name(point: JsValue, size: JsValue) -> Result<String, Thrown> {
    let size = read_size("size", &size)?;
    Ok(read_point(&point, size)?.name(size))
}

#[cfg(feature = "wasm-core")]
#[wasm_bindgen(unchecked_return_type = "Point")]
pub fn parse_point(name: JsValue, size: JsValue) -> Result<JsValue, Thrown> {
    Ok(write(&Point::parse(&super::boundary::read_text("name", &name)?, read_size("size", &size)?)?))
}

pub fn position(game: &rules::Game) -> JsValue {
    let Setup { size, rule, black, white, turn, .. } = game.position().to_setup();
    write(&Position { size, rule, black, white, turn })
}

pub fn forbidden(game: &rules::Game) -> Result<Vec<Forbidden>, rules::Error> {
    Ok(game.try_forbidden()?.into_iter().map(|(Point { x, y }, kind)| Forbidden { x, y, kind }).collect())
}

pub fn opening_name(game: &rules::Game) -> Option<OpeningName> {
    game.opening_name().map(|opening| OpeningName { id: opening.id, name: opening.name })
}

/// Names parted by spaces or commas, as in an attribute.
#[wasm_bindgen(unchecked_return_type = "Point[]")]
pub fn parse_points(names: &str, size: JsValue) -> Result<JsValue, Thrown> {
    let names = names.split(|mark: char| mark == ',' || mark.is_whitespace()).filter(|name| !name.is_empty());
    let points = names.map(|name| Ok(Point::parse(name, read_size("size", &size)?)?));
    Ok(write(&points.collect::<Result<Vec<_>, Thrown>>()?))
}
