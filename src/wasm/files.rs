//! The records module as the page's reader uses it, for a file that is opened and for its list of games. Not public.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    boundary::{Thrown, write},
    records::{Collection, with_hints},
    summary::{Summary, file_stem},
};
use crate::{
    record::{self, Alternative, Excerpt, GameRecord, Warning, ZipError},
    rules::Game,
};

/// How many of the files that were left out are named.
const MOST_NAMED: usize = 5;

/// What the page must know of a file to decide what to show.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Contents<'a> {
    count: usize,
    readings: &'a [Alternative],
    /// Of typed text that the player must confirm.
    excerpt: Option<&'a Excerpt>,
    /// The names of some of the files that give no game.
    left_out: String,
    /// It stands for how all were read.
    first: Listed<'a>,
}

/// The games that match a search.
#[derive(Serialize, Tsify)]
struct Page<'a> {
    #[serde(flatten)]
    contents: Contents<'a>,
    found: usize,
    /// The first of them.
    games: Vec<Listed<'a>>,
}

/// A game at its place in a file.
#[derive(Serialize, Tsify)]
struct Listed<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    index: usize,
    /// Whether reading it left anything out.
    incomplete: bool,
}

/// A game taken out of its collection, for a [`Listed`] to borrow from.
struct Unpacked {
    index: usize,
    record: GameRecord,
    main_line: Game,
}

impl Unpacked {
    fn new(games: &Collection, index: usize) -> Result<Self, Thrown> {
        let record = games.game(index as f64)?.record();
        Ok(Self { index, main_line: record.main_line(), record })
    }

    /// A game of a zip that has no name goes by its file's.
    fn listed(&self, games: &record::Collection) -> Listed<'_> {
        let mut summary = Summary::new(&self.record, &self.main_line);
        if let Some(path) = games.file_name(self.index).filter(|_| summary.name.is_empty()) {
            file_stem(path.rsplit('/').next().unwrap_or(path)).clone_into(&mut summary.name);
        }
        let leaves_out = |warning: &Warning| {
            warning.after.is_some() || matches!(warning.code, "skipped-text" | "cut-short")
        };
        Listed { summary, index: self.index, incomplete: self.record.warnings().iter().any(leaves_out) }
    }
}

impl From<ZipError> for Thrown {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Record(error) => error.into(),
            ZipError::Damaged => Self::new("damaged-archive", &error.to_string()),
        }
    }
}

/// Packs files into one, which `read_file` takes.
#[wasm_bindgen]
pub fn zip(names: Vec<String>, contents: Vec<Uint8Array>) -> Result<Vec<u8>, Thrown> {
    Ok(record::zip(&names.into_iter().zip(contents.iter().map(Uint8Array::to_vec)).collect::<Vec<_>>())?)
}

/// As `Collection.read`, but it takes a zip too. Throws "left-out" if no file in that gives a game.
#[wasm_bindgen]
pub fn read_file(
    bytes: &Uint8Array,
    hints: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] progress: Function,
) -> Result<Collection, Thrown> {
    if !record::is_zip(&bytes.subarray(0, 4).to_vec()) {
        return Collection::read(bytes, hints, Some(progress));
    }
    let report = |done: f64| drop(progress.call1(&JsValue::NULL, &done.into()));
    let games = with_hints(hints, |hints, answers| {
        Ok(record::Collection::read_zip(&bytes.to_vec(), hints, answers, report)?)
    })?;
    if games.is_empty() {
        let code = if games.left_out().is_empty() { "not-a-record" } else { "left-out" };
        return Err(Thrown::new(code, "no file gives a game").with("found", left_out(&games)));
    }
    Ok(Collection(games))
}

#[wasm_bindgen(unchecked_return_type = "Contents")]
pub fn describe_file(games: &Collection, has_reading: bool) -> Result<JsValue, Thrown> {
    Ok(write(&contents(&games.0, &Unpacked::new(games, 0)?, games.0.doubts(has_reading))))
}

#[wasm_bindgen(unchecked_return_type = "Listed")]
pub fn describe_game(games: &Collection, index: usize) -> Result<JsValue, Thrown> {
    Ok(write(&Unpacked::new(games, index)?.listed(&games.0)))
}

/// The first games that have every one of these words in a name, title, event or date.
#[wasm_bindgen(unchecked_return_type = "Page")]
pub fn list_games(games: &Collection, words: &str, most: usize) -> Result<JsValue, Thrown> {
    let found = games.0.search(words);
    let shown = found.iter().take(most).map(|&index| Unpacked::new(games, index));
    let shown = shown.collect::<Result<Vec<_>, _>>()?;
    Ok(write(&Page {
        contents: contents(&games.0, &Unpacked::new(games, 0)?, None),
        found: found.len(),
        games: shown.iter().map(|game| game.listed(&games.0)).collect(),
    }))
}

fn contents<'a>(
    games: &'a record::Collection,
    first: &'a Unpacked,
    excerpt: Option<&'a Excerpt>,
) -> Contents<'a> {
    let (count, readings) = (games.len(), games.readings());
    Contents { count, readings, excerpt, left_out: left_out(games), first: first.listed(games) }
}

fn left_out(games: &record::Collection) -> String {
    let names = games.left_out();
    names[..names.len().min(MOST_NAMED)].join(", ") + if names.len() > MOST_NAMED { ", …" } else { "" }
}
