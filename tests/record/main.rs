//! Reading, writing and editing game records.

mod cases;
mod database;
mod explorer;
mod fixtures;
mod fuzzed;
mod headers;
mod json;
mod leftovers;
mod legality;
mod lessons;
mod limits;
mod lists;
mod omok_and_swap1;
mod other_programs;
mod pictures;
mod plain_data;
mod properties;
mod readings;
mod renlib;
mod retyped;
mod sgf;
mod shapes;
mod study;
mod study_links;
mod tournament_openings;
mod values;

use gomoku::record::{self, Error, GameRecord, Hints};

fn read_all(content: impl AsRef<[u8]>) -> Vec<GameRecord> {
    record::read(content.as_ref(), &Hints::default()).unwrap()
}

/// The only game in a file.
fn read_with(content: impl AsRef<[u8]>, hints: Hints) -> GameRecord {
    let [record] = record::read(content.as_ref(), &hints).unwrap().try_into().unwrap();
    record
}

fn read(content: impl AsRef<[u8]>) -> GameRecord {
    read_with(content, Hints::default())
}

fn refusal(content: impl AsRef<[u8]>) -> Error {
    record::read(content.as_ref(), &Hints::default()).unwrap_err()
}

/// An error's code and place, such as "syntax at line 1, column 4".
fn fault(content: impl AsRef<[u8]>) -> String {
    let error = refusal(content);
    error.location().map_or(error.code().to_owned(), |at| format!("{} at {at}", error.code()))
}

fn moves(record: &GameRecord) -> String {
    record.main_line().notation()
}

/// Every line from the root to a leaf.
fn lines(record: &GameRecord) -> Vec<String> {
    let leaves = (0..record.nodes().len()).filter(|&node| record.line_end(node) == node);
    leaves.map(|leaf| record.game_at(leaf).unwrap().notation()).collect()
}

/// The texts that the warnings quote.
fn left_out(record: &GameRecord) -> Vec<&str> {
    record.warnings().iter().filter_map(|warning| warning.found.as_deref()).collect()
}

fn warnings(record: &GameRecord) -> Vec<&str> {
    record.warnings().iter().map(|warning| warning.code).collect()
}
