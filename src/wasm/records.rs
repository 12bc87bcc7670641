//! The records module: trees and files.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::boundary::{Options, Thrown, read, read_game, write};
use crate::{
    play::GameResult,
    record::{
        self, Answers, Assumed, Entry, Error, Format, GameRecord, Hints, Info, Location, MAX_BYTES, Warning,
    },
    rules::{Action, Game, Opening, Rule, Setup},
};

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
struct Summary<'a> {
    #[tsify(type = "Required<Setup>")]
    setup: &'a Setup,
    #[tsify(type = "Required<Info>")]
    info: &'a Info,
    /// What to call it; empty if the record does not say.
    name: String,
    assumed: Assumed,
    warnings: &'a [Warning],
    history: &'a [Action],
    /// As the main line ends, or else as the record declares.
    result: Option<GameResult>,
    /// The result that makes it a game which happened.
    declared: Option<GameResult>,
}

pub(super) fn summary(header: &GameRecord, main_line: &Game) -> JsValue {
    let declared = header.info.declared_result(main_line);
    write(&Summary {
        setup: header.setup(),
        info: &header.info,
        name: header.info.name(),
        assumed: header.assumed(),
        warnings: header.warnings(),
        history: main_line.history(),
        result: main_line.check_win().map(GameResult::from).or(declared),
        declared,
    })
}

#[wasm_bindgen(unchecked_return_type = "GameRecord")]
pub fn new_record(setup: JsValue, history: JsValue) -> Result<JsValue, Thrown> {
    Ok(write(&GameRecord::new(&read_game(setup, history)?)))
}

#[wasm_bindgen(unchecked_return_type = "Summary")]
pub fn summarise_record(record: JsValue) -> Result<JsValue, Thrown> {
    let record: GameRecord = read("record", record)?;
    Ok(summary(&record, &record.main_line()))
}

#[wasm_bindgen]
pub fn write_record(record: JsValue, format: JsValue) -> Result<String, Thrown> {
    Ok(read::<GameRecord>("record", record)?.write(read("format", format)?)?)
}

/// A game, as a list of games shows it.
#[derive(Serialize, Tsify)]
struct GameSummary<'a> {
    index: u32,
    title: &'a str,
    black: &'a str,
    white: &'a str,
    event: &'a str,
    date: &'a str,
    /// As SGF writes it: "B+", "W+R", "0", or "" if it is not known.
    result: &'a str,
    size: u8,
    rule: Rule,
    opening: Opening,
    moves: usize,
    warnings: usize,
}

/// The games of a file, which stay on this side in little memory.
#[wasm_bindgen]
pub struct Collection(pub(super) record::Collection);

#[wasm_bindgen]
impl Collection {
    pub fn read(
        bytes: &Uint8Array,
        hints: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(done: number) => void")] progress: Option<Function>,
    ) -> Result<Self, Thrown> {
        let options = Options::new("hints", hints, &["file_name", "rule", "size", "reading", "turn"])?;
        let file_name: Option<String> = options.get("file_name")?;
        let (rule, size) = (options.get("rule")?, options.get("size")?);
        let answers = Answers { reading: options.get("reading")?, turn: options.get("turn")? };
        // Before the copy, since WebAssembly never gives memory back.
        if bytes.length() as usize > MAX_BYTES {
            return Err(Error::TooLarge.into());
        }
        let hints = Hints { file_name: file_name.as_deref(), rule, size };
        // A listener's fault is not the file's.
        let report =
            |done: f64| drop(progress.as_ref().map(|listener| listener.call1(&JsValue::NULL, &done.into())));
        Ok(Self(record::Collection::read_with(&bytes.to_vec(), &hints, answers, report)?))
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// The ways to read the file, the likeliest first; none if it has only one.
    #[wasm_bindgen(unchecked_return_type = "Alternative[]")]
    pub fn readings(&self) -> JsValue {
        write(self.0.readings())
    }

    /// For typed text that a person should confirm: what was taken from it, and what skipped.
    #[wasm_bindgen(unchecked_return_type = "Excerpt | null")]
    pub fn excerpt(&self) -> JsValue {
        self.0.excerpt().map_or(JsValue::NULL, write)
    }

    /// The games that have every one of these words in a name, title, event or date.
    pub fn search(&self, words: &str) -> Vec<u32> {
        self.0.search(words).into_iter().map(|index| index as u32).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "GameSummary[]")]
    pub fn summaries(&self, indices: &[u32]) -> Result<JsValue, Thrown> {
        let summary = |&index: &u32| {
            let game = self.game(index.into())?;
            let &Setup { size, rule, opening, .. } = game.setup();
            let moves = game
                .main_line()
                .iter()
                .filter(|action| matches!(action, Action::Place { .. } | Action::Pass));
            Ok(GameSummary {
                index,
                title: game.title(),
                black: game.black(),
                white: game.white(),
                event: game.event(),
                date: game.date(),
                result: game.result(),
                size,
                rule,
                opening,
                moves: moves.count(),
                warnings: game.warnings().len(),
            })
        };
        Ok(write(&indices.iter().map(summary).collect::<Result<Vec<_>, Thrown>>()?))
    }

    #[wasm_bindgen(unchecked_return_type = "GameRecord")]
    pub fn record(&self, index: f64) -> Result<JsValue, Thrown> {
        Ok(write(&self.game(index)?.record()))
    }

    pub fn sgf(&self, index: f64) -> Result<String, Thrown> {
        Ok(self.game(index)?.record().write(Format::Sgf)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self, index: f64) -> Result<JsValue, Thrown> {
        let record = self.game(index)?.record();
        Ok(summary(&record, &record.main_line()))
    }
}

impl Collection {
    pub(super) fn game(&self, index: f64) -> Result<&Entry, Thrown> {
        let game = self.0.games().get(index as usize).filter(|_| index as usize as f64 == index);
        game.ok_or_else(|| Thrown::invalid("index", "the collection has no such game"))
    }
}
