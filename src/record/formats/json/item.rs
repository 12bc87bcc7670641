//! One move or stone, in any of the ways that programs write it.

use serde_json::{Map, Value};

use crate::{
    record::typed::{Kind, Token, colour, column, coordinate, plain_key, tokens},
    rules::Stone,
};

const PLAYER: &[&str] = &["player", "color", "colour", "side", "stone"];

pub type Object = Map<String, Value>;

/// The value of the first key that has one of these names, in any case and spelling.
pub fn field<'v>(object: &'v Object, names: &[&str]) -> Option<&'v Value> {
    let mut fields = object.iter().filter(|(_, value)| !value.is_null());
    fields.find_map(|(key, value)| names.contains(&plain_key(key).as_str()).then_some(value))
}

pub fn integer(value: &Value) -> Option<i64> {
    value
        .as_f64()
        .filter(|number| number.fract() == 0.0)
        .map(|number| number as i64)
        .or_else(|| value.as_str()?.parse().ok())
}

/// A colour by its name, or as 1 for Black and 2 or -1 for White.
pub fn stone(value: &Value) -> Option<Stone> {
    match integer(value) {
        Some(1) => Some(Stone::Black),
        Some(2 | -1) => Some(Stone::White),
        _ => colour(&value.as_str()?.to_lowercase()),
    }
}

/// How a file writes the points that have no letter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Numbers {
    Named,
    Bare,
}

/// A move or a stone, and its owner where the file names one.
#[derive(Clone, Copy)]
pub struct Item<'v> {
    pub token: Token<'v>,
    pub owner: Option<Stone>,
    pub numbers: Option<Numbers>,
}

impl<'v> Item<'v> {
    pub fn read(value: &'v Value) -> Option<Self> {
        let pair = |x: &Value, y: &Value, numbers| {
            let row = coordinate(integer(y)?);
            let (column, numbers) = match x.as_str().and_then(column) {
                Some(letter) => (letter, None),
                None => (coordinate(integer(x)?), Some(numbers)),
            };
            Some(Self { token: Token { kind: Kind::Point(column, row), text: "" }, owner: None, numbers })
        };
        match value {
            Value::String(text) => {
                let mut words = tokens(text).filter(|token| !token.is_padding());
                let (token, numbers, owner) =
                    match [words.next()?.kind, words.next().map_or(Kind::Filler, |token| token.kind)] {
                        [kind @ (Kind::Point(..) | Kind::Action(_)), Kind::Filler] => (kind, None, None),
                        // Renjutool's `H8,1`.
                        [kind @ Kind::Point(..), Kind::Number(owner)] => {
                            (kind, None, Some(stone(&owner.into())?))
                        }
                        [Kind::Number(x), Kind::Number(y)] => {
                            (Kind::Point(coordinate(x), coordinate(y)), Some(Numbers::Bare), None)
                        }
                        _ => return None,
                    };
                words.next().is_none().then_some(Self { token: Token { kind: token, text }, owner, numbers })
            }
            Value::Array(parts) => match &parts[..] {
                [x, y] => pair(x, y, Numbers::Bare),
                [x, y, owner] => Some(Self { owner: Some(stone(owner)?), ..pair(x, y, Numbers::Bare)? }),
                _ => None,
            },
            Value::Object(object) => {
                let item =
                    match (field(object, &["x", "col", "column", "c"]), field(object, &["y", "row", "r"])) {
                        (Some(x), Some(y)) => pair(x, y, Numbers::Named)?,
                        _ => ["point", "pos", "position", "coord", "move"]
                            .iter()
                            .find_map(|name| Self::read(field(object, &[name])?))?,
                    };
                Some(Self { owner: field(object, PLAYER).and_then(stone).or(item.owner), ..item })
            }
            _ => None,
        }
    }
}
