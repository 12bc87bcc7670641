//! Game records: the tree of variations, and the files that hold it.
//!
//! [`read`] tells a file's format from its content, and gives a [`GameRecord`]
//! for each game in it. Every line of a record is legal play. A [`Collection`] holds many games compactly.
//!
//! ```
//! use gomoku::record::{self, Format, Hints};
//!
//! let records = record::read(b"(;SZ[15];B[hh](;W[ig])(;W[hh]))", &Hints::default())?;
//! assert_eq!(records[0].write(Format::Moves)?, "h8 i9");
//! assert_eq!(records[0].warnings()[0].message, "move 2: h8 is occupied");
//! # Ok::<(), record::Error>(())
//! ```

mod c5;
mod collection;
mod colours;
mod detect;
mod diagram;
mod draft;
mod entry;
mod error;
mod explorer;
mod fifths;
mod format;
mod hex;
mod job;
mod labelled_pairs;
mod link;
mod moves;
mod names;
mod numbers;
mod phrases;
mod playok;
mod protocol;
mod psq;
mod remarks;
mod renjunet;
mod renlib;
mod sgf;
mod sites;
mod split_points;
mod stated;
mod stones;
mod study;
mod table;
mod text;
mod tokens;
mod tree;
mod turns;
mod walk;
mod warning;
mod xml;
mod yixin;

pub use collection::{Alternative, Collection};
pub use detect::read;
pub use entry::Entry;
pub use error::{Error, Location};
pub use explorer::{Continuation, Explored, Explorer, Filter, Tally};
pub use format::{Format, Hints, Reading};
pub use study::{
    Cell, Defence, Evaluation, Id, Judgement, Mark, NodeView, Shape, Study, Transposition, TreeWindow,
    Verdict, View,
};
pub use tree::{Assumed, GameRecord, Info, Label, Node};
pub use warning::Warning;

/// The largest file that [`read`] takes. A game within the other limits is smaller than this as SGF.
pub const MAX_BYTES: usize = 128 << 20;
/// The most nodes and set-up stones in a game.
pub const MAX_NODES: usize = 1_000_000;
/// The most labels and values of properties in a game.
pub const MAX_NOTES: usize = 1_000_000;
/// The most text in a game, in bytes of UTF-8.
pub const MAX_TEXT: usize = 48 << 20;
/// The most nodes, set-up stones, labels and values in a file, over all its games.
pub const MAX_IN_FILE: usize = 16_000_000;
/// The most games in a file.
pub const MAX_GAMES: usize = 500_000;
