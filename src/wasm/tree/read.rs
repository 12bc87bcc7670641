//! Reads what the page writes on a tree. By hand, as set-ups are, since this module loads with every link.

use std::str::FromStr;

use wasm_bindgen::prelude::*;

use crate::{
    record::{Defence, Format, Hints, Id, Info, Reviewed, Searched, Suggested, Verdict},
    rules::{Action, Board, Point, Stone},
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

pub fn node(task: &JsValue) -> Id {
    property(task, "node").as_f64().unwrap_or(0.0) as Id
}

pub fn searched(task: &JsValue, found: &JsValue) -> Result<Searched, Thrown> {
    Ok(Searched {
        depth: number(found, "depth").unwrap_or(0),
        moves: each(property(found, "suggestions"), suggested)?,
        excluded: each(property(task, "exclude"), point)?,
        lost_in: number(found, "lost_in"),
        done: property(found, "done").is_truthy(),
    })
}

/// One with no line has a point.
pub fn suggested(from: &JsValue) -> Result<Suggested, Thrown> {
    let line = property(from, "line");
    Ok(Suggested {
        line: if line.is_undefined() { vec![point(&property(from, "point"))?] } else { each(line, point)? },
        chance: property(from, "chance").as_f64().unwrap_or(0.0) as f32,
        wins_in: number(from, "wins_in"),
        loses_in: number(from, "loses_in"),
    })
}

/// The moves of the engine's review. They get their verdicts at its end, since a closer look may overturn those.
pub fn reviewed(nodes: &[Id], review: &JsValue) -> Result<Vec<Reviewed>, Thrown> {
    let thousandths = |share: JsValue| share.as_f64().map(|share| (1000.0 * share + 0.5) as u16);
    let is_whole = property(review, "progress").as_f64() >= Some(1.0);
    let mut moves = Vec::new();
    for (at, reviewed) in (0..).zip(read_list("moves", Some(property(review, "moves")))?) {
        let node = number(&reviewed, "index").and_then(|index| nodes.get(usize::from(index)));
        let flaw = property(&reviewed, "flaw").as_string();
        let turning_point = number(review, "turning_point") == Some(at);
        let better = Some(property(&reviewed, "better"))
            .filter(|it| it.is_object() && (flaw.is_some() || turning_point));
        let better = better.as_ref().map(suggested).transpose()?.unwrap_or_default();
        let verdict = Verdict {
            flaw,
            turning_point,
            accuracy: thousandths(property(&property(review, "accuracy"), &text(&reviewed, "stone"))),
            chance: thousandths(property(&reviewed, "chance")).unwrap_or(0),
            better: better.line,
            better_chance: (1000.0 * better.chance + 0.5) as u16,
            better_wins_in: better.wins_in,
        };
        moves.extend(node.map(|&node| Reviewed {
            node,
            chance: property(&reviewed, "chance").as_f64().unwrap_or(0.0) as f32,
            winner: word::<Stone>(&property(&reviewed, "forced")),
            verdict: is_whole.then_some(verdict),
        }));
    }
    Ok(moves)
}

pub fn defence(defence: &JsValue) -> Result<Defence, Thrown> {
    Ok(Defence {
        point: point(&property(defence, "point"))?,
        loses_in: number(defence, "loses_in"),
        unknown: text(defence, "fate") == "unknown",
    })
}

fn number(object: &JsValue, key: &str) -> Option<u16> {
    property(object, key).as_f64().map(|number| number as u16)
}

fn text(object: &JsValue, key: &str) -> String {
    property(object, key).as_string().unwrap_or_default()
}
