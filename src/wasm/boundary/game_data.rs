//! Reads set-ups, points and actions from JavaScript.
//!
//! Serde could, but its error messages bring in float and Unicode formatting, a third of the
//! core's size, and it cannot tell a point off the board from a malformed one.

use std::str::FromStr;

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use super::{Options, Thrown};
use crate::rules::{Action, Board, Error, Game, Point, Setup};

/// Reads a `Setup`, or a `Position`, whose keys are among a set-up's.
pub fn read_setup(name: &str, value: JsValue) -> Result<Setup, Thrown> {
    let options = Options::new(name, value, &["size", "rule", "opening", "black", "white", "turn"])?;
    let size = options.raw("size").map_or(Ok(Board::DEFAULT_SIZE), |size| read_size("size", &size))?;
    let stones = |key| {
        let read_stone = |stone| read_point(&stone, size).map_err(|problem| problem.blame(key));
        read_list(key, options.raw(key))?.into_iter().map(read_stone).collect::<Result<Vec<_>, _>>()
    };
    Ok(Setup {
        size,
        rule: optional_word(&options, "rule")?,
        opening: optional_word(&options, "opening")?,
        black: stones("black")?,
        white: stones("white")?,
        turn: optional_word(&options, "turn")?,
    })
}

/// Reads a set-up and an optional history, and plays them.
pub fn read_game(setup: JsValue, history: JsValue) -> Result<Game, Thrown> {
    let setup = read_setup("setup", setup)?;
    let history = read_list("history", Some(history).filter(|value| !value.is_undefined()))?;
    let actions = history.into_iter().map(|action| read_action(&action, setup.size));
    let actions = actions.collect::<Result<Vec<_>, _>>()?;
    Ok(Game::with_history(setup, &actions)?)
}

pub fn read_game_or_notation(setup: JsValue, history: JsValue) -> Result<Game, Thrown> {
    match history.as_string() {
        Some(text) => Ok(Game::from_notation(read_setup("setup", setup)?, &text)?),
        None => read_game(setup, history),
    }
}

pub fn read_action(action: &JsValue, size: u8) -> Result<Action, Thrown> {
    let point = || read_point(&property(action, "point"), size);
    let stone = || read_word("stone", &property(action, "stone"));
    Ok(match read_text("action.type", &property(action, "type"))?.as_str() {
        "place" => Action::Place { point: point()? },
        "pass" => Action::Pass,
        "choose" => Action::Choose { choice: read_word("choice", &property(action, "choice"))? },
        "resign" => Action::Resign { stone: stone()? },
        "timeout" => Action::Timeout { stone: stone()? },
        "draw" => Action::Draw,
        "foul" => Action::Foul { point: point()? },
        "declare" => {
            // A number that no byte holds stays one that no opening allows.
            let count = read_whole("count", &property(action, "count"))?;
            Action::Declare { count: u8::try_from(count).unwrap_or(u8::MAX) }
        }
        "offer" => Action::Offer { point: point()? },
        other => return Err(Error::UnknownWord { expected: "an action", word: other.to_owned() }.into()),
    })
}

pub fn read_point(point: &JsValue, size: u8) -> Result<Point, Thrown> {
    read_coordinates(&property(point, "x"), &property(point, "y"), size)
}

pub fn read_coordinates(x: &JsValue, y: &JsValue, size: u8) -> Result<Point, Thrown> {
    let (x, y) = (read_whole("x", x)?, read_whole("y", y)?);
    let on_board = |coordinate| u8::try_from(coordinate).ok().filter(|&coordinate| coordinate < size);
    let (x, y) = on_board(x).zip(on_board(y)).ok_or(Error::OffBoard { size })?;
    Ok(Point::new(x, y))
}

pub fn read_size(name: &str, value: &JsValue) -> Result<u8, Thrown> {
    let (min, max) = (Board::MIN_SIZE, Board::MAX_SIZE);
    let size = u8::try_from(read_whole(name, value)?).ok().filter(|size| (min..=max).contains(size));
    size.ok_or_else(|| Thrown::invalid(name, &format!("expected a number from {min} to {max}")))
}

pub fn read_text(name: &str, value: &JsValue) -> Result<String, Thrown> {
    value.as_string().ok_or_else(|| Thrown::invalid(name, "expected a string"))
}

/// The cast saturates, so a huge number stays out of range instead of wrapping into it.
fn read_whole(name: &str, value: &JsValue) -> Result<i32, Thrown> {
    let number = value.as_f64().filter(|number| number.fract() == 0.0);
    number.map(|number| number as i32).ok_or_else(|| Thrown::invalid(name, "expected a whole number"))
}

fn read_word<T: FromStr<Err = Error>>(name: &str, value: &JsValue) -> Result<T, Thrown> {
    read_text(name, value)?.parse().map_err(|error| Thrown::from(error).blame(name))
}

fn optional_word<T: FromStr<Err = Error> + Default>(options: &Options, key: &str) -> Result<T, Thrown> {
    options.raw(key).map_or(Ok(T::default()), |value| read_word(key, &value))
}

pub fn read_list(name: &str, value: Option<JsValue>) -> Result<Array, Thrown> {
    value.map_or(Ok(Array::new()), |value| {
        value.dyn_into().map_err(|_| Thrown::invalid(name, "expected an array"))
    })
}

/// `undefined` if `value` is no object, or if a getter throws.
pub fn property(value: &JsValue, key: &str) -> JsValue {
    Reflect::get(value, &key.into()).unwrap_or(JsValue::UNDEFINED)
}
