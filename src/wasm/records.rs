//! The records module: files in every format.

use js_sys::{Array, Function, JsString, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    boundary::{Options, Thrown, read, read_game, write},
    summary::{summary, write_packed},
};
use crate::{
    record::{self, Answers, Diagram, Entry, Error, GameRecord, Hints, MAX_BYTES, Study},
    rules::{Action, Opening, Rule, Setup},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface DiagramOptions {
  /** The node to draw; by default the main line's end. */
  node?: number;
  /** Move numbers; on by default. */
  numbers?: boolean;
  /** Letters and numbers along two edges; on by default. */
  coordinates?: boolean;
  /** Only the part of the board that is in use. */
  crop?: boolean;
  /** Plain text beneath the board. */
  caption?: string;
  /** X and O in squares. */
  paper?: boolean;
}
"#;

/// A node as a JavaScript object costs some hundred bytes, so a larger tree is given only as SGF.
const MOST_PLAIN_NODES: usize = 2_000_000;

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

#[wasm_bindgen]
pub fn write_lib(record: JsValue) -> Result<Vec<u8>, Thrown> {
    Ok(read::<GameRecord>("record", record)?.write_lib()?)
}

#[wasm_bindgen]
pub fn write_diagram(record: JsValue, options: JsValue) -> Result<String, Thrown> {
    let record: GameRecord = read("record", record)?;
    let options =
        Options::new("options", options, &["node", "numbers", "coordinates", "crop", "caption", "paper"])?;
    let diagram = Diagram {
        numbers_from: options.get("numbers")?.unwrap_or(true).then_some(1),
        coordinates: options.get("coordinates")?.unwrap_or(true),
        crop: options.get("crop")?.unwrap_or(false),
        caption: options.get("caption")?.unwrap_or_default(),
        paper: options.get("paper")?.unwrap_or(false),
        ..Diagram::default()
    };
    Ok(diagram.draw(&record, options.get("node")?.unwrap_or_else(|| record.line_end(0)))?.svg())
}

/// Reads the SGF of a stored study, of any length.
#[wasm_bindgen(unchecked_return_type = "Packed")]
pub fn pack_sgf(sgf: &str) -> Result<JsValue, Thrown> {
    Ok(write_packed(Study::read_packed(sgf)?))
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
        with_hints(hints, |hints, answers| {
            // Before the copy, since WebAssembly never gives memory back.
            if bytes.length() as usize > MAX_BYTES {
                return Err(Error::TooLarge.into());
            }
            // A listener's fault is not the file's.
            let report = |done: f64| {
                drop(progress.as_ref().map(|listener| listener.call1(&JsValue::NULL, &done.into())));
            };
            Ok(Self(record::Collection::read_with(&bytes.to_vec(), hints, answers, report)?))
        })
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
        let record = self.game(index)?.record();
        if record.node_count() > MOST_PLAIN_NODES { Err(Error::TooLarge.into()) } else { Ok(write(&record)) }
    }

    #[wasm_bindgen(unchecked_return_type = "Packed")]
    pub fn packed(&mut self, index: f64) -> Result<JsValue, Thrown> {
        self.with_record(index, |record| write_packed(record.into()))
    }

    pub fn sgf(&mut self, index: f64) -> Result<JsString, Thrown> {
        let parts = Array::new();
        self.with_record(index, |record| record.write_sgf_parts(&mut |part| _ = parts.push(&part.into())))??;
        Ok(parts.join(""))
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self, index: f64) -> Result<JsValue, Thrown> {
        let record = self.game(index)?.record();
        Ok(summary(&record, &record.main_line()))
    }
}

impl Collection {
    pub(super) fn game(&self, index: f64) -> Result<&Entry, Thrown> {
        whole(index).and_then(|index| self.0.games().get(index)).ok_or_else(no_such_game)
    }

    fn with_record<T>(&mut self, index: f64, look: impl FnOnce(&GameRecord) -> T) -> Result<T, Thrown> {
        whole(index).and_then(|index| self.0.with_record(index, look)).ok_or_else(no_such_game)
    }
}

fn whole(index: f64) -> Option<usize> {
    (index as usize as f64 == index).then_some(index as usize)
}

fn no_such_game() -> Thrown {
    Thrown::invalid("index", "the collection has no such game")
}

/// Reads the argument `hints`, for `read` to use.
pub(super) fn with_hints<T>(
    hints: JsValue,
    read: impl FnOnce(&Hints, Answers) -> Result<T, Thrown>,
) -> Result<T, Thrown> {
    let options = Options::new("hints", hints, &["file_name", "rule", "size", "reading", "turn"])?;
    let file_name: Option<String> = options.get("file_name")?;
    let hints =
        Hints { file_name: file_name.as_deref(), rule: options.get("rule")?, size: options.get("size")? };
    read(&hints, Answers { reading: options.get("reading")?, turn: options.get("turn")? })
}
