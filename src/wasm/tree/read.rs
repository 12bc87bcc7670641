//! Reads what the page writes on a tree. By hand, as set-ups are, since this module loads with every link.

use std::str::FromStr;

use wasm_bindgen::prelude::*;

use crate::{
    record::{Defence, Evaluation, Format, Hints, Info, Mark, Verdict},
    rules::{Action, Board, Point},
    wasm::boundary::{Thrown, property, read_action, read_list, read_point},
};

pub fn each<T>(list: JsValue, read: fn(&JsValue) -> Result<T, Thrown>) -> Result<Vec<T>, Thrown> {
    let mut values = Vec::new();
    for value in read_list("list", Some(list))? {
        values.push(read(&value)?);
    }
    Ok(values)
}

pub fn action(action: &JsValue) -> Result<Action, Thrown> {
    read_action(action, Board::MAX_SIZE)
}

pub fn point(point: &JsValue) -> Result<Point, Thrown> {
    read_point(point, Board::MAX_SIZE)
}

pub fn word<T: FromStr>(word: &JsValue) -> Option<T> {
    word.as_string()?.parse().ok()
}

pub fn format(format: &str) -> Format {
    match format {
        "psq" => Format::Psq,
        "moves" => Format::Moves,
        "link" => Format::Link,
        _ => Format::Sgf,
    }
}

pub fn hints(from: &JsValue) -> Hints<'static> {
    let size = number(from, "size").and_then(|size| size.try_into().ok());
    Hints { rule: word(&property(from, "rule")), size, file_name: None }
}

pub fn info(from: &JsValue, to: &mut Info) {
    let Info { title, black, white, event, date, result } = to;
    let keys = ["title", "black", "white", "event", "date", "result"];
    for (key, field) in keys.into_iter().zip([title, black, white, event, date, result]) {
        *field = text(from, key);
    }
}

pub fn mark(mark: &JsValue) -> Result<Mark, Thrown> {
    Ok(Mark {
        point: point(&property(mark, "point"))?,
        shape: word(&property(mark, "shape")),
        text: text(mark, "text"),
    })
}

pub fn evaluation(found: &JsValue) -> Evaluation {
    Evaluation {
        depth: number(found, "depth").unwrap_or(0),
        chance: number(found, "chance").unwrap_or(0),
        winner: word(&property(found, "winner")),
        wins_in: number(found, "wins_in"),
        best: point(&property(found, "best")).ok(),
    }
}

pub fn verdict(verdict: &JsValue) -> Result<Verdict, Thrown> {
    Ok(Verdict {
        flaw: property(verdict, "flaw").as_string(),
        turning_point: property(verdict, "turning_point").is_truthy(),
        accuracy: number(verdict, "accuracy"),
        chance: number(verdict, "chance").unwrap_or(0),
        better: each(property(verdict, "better"), point)?,
        better_chance: number(verdict, "better_chance").unwrap_or(0),
        better_wins_in: number(verdict, "better_wins_in"),
    })
}

pub fn defence(defence: &JsValue) -> Result<Defence, Thrown> {
    Ok(Defence {
        point: point(&property(defence, "point"))?,
        loses_in: number(defence, "loses_in"),
        unknown: property(defence, "unknown").is_truthy(),
    })
}

fn number(object: &JsValue, key: &str) -> Option<u16> {
    property(object, key).as_f64().map(|number| number as u16)
}

fn text(object: &JsValue, key: &str) -> String {
    property(object, key).as_string().unwrap_or_default()
}
