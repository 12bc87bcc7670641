//! Game records: the tree of variations, and the files that hold it.
//!
//! [`read`] tells a file's format from its content, and gives a [`GameRecord`] for each game in it. Every line of a
//! record is legal play. [`GameRecord::write`] makes a file again.
//!
//! | Where | What |
//! | --- | --- |
//! | `tree/` | [`GameRecord`], and the draft that every reader hands to the rules |
//! | `import/` | [`read`]: detects the format, and chooses among readings |
//! | `formats/` | A file for each format: SGF, Piskvork, RenLib, RenjuNet, links and others |
//! | `typed/` | Move lists, tables and diagrams that people type or paste |
//! | `text/` | Character encodings, lines and XML |
//! | `collection/` | [`Collection`]: many games in little memory |
//! | `explorer/` | [`Explorer`]: what was played from a position |
//! | `study/` | [`Study`]: a tree to walk, edit and annotate |
//! | `lesson/` | [`ExerciseSet`] and [`Drill`]: studies as exercises |
//! | `picture/` | [`Diagram`]: SVG, printed pages and GIFs |
//! | `shared.rs`, `embed.rs` | A study as it is shown, for a link or for another site |
//!
//! With the feature `study` and without `records`, only [`GameRecord::read_own`] reads.
//!
//! ```
//! use gomoku::record::{self, Format, Hints};
//!
//! let records = record::read(b"(;SZ[15];B[hh](;W[ig])(;W[hh]))", &Hints::default())?;
//! assert_eq!(records[0].write(Format::Moves)?, "h8 i9");
//! assert_eq!(records[0].warnings()[0].message, "move 2: h8 is occupied");
//! # Ok::<(), record::Error>(())
//! ```

// Without the importers, what only they use is left over.
#![cfg_attr(not(feature = "records"), allow(dead_code, unused_imports))]

mod collection;
mod embed;
mod explorer;
mod formats;
#[cfg(feature = "records")]
mod import;
mod lesson;
mod own;
mod picture;
mod plain_data;
mod shared;
mod study;
mod text;
mod tree;
#[cfg(feature = "records")]
mod typed;
mod write;

pub use collection::{Alternative, Collection, Entry, Excerpt, Span};
pub use embed::{Attributes, Embed, EmbedKind, Site};
pub use explorer::{Continuation, Explored, Explorer, Filter, Tally};
#[cfg(feature = "records")]
pub use import::{ZipError, is_zip, read, zip};
pub use lesson::{Drill, ExerciseSet, Feedback, Problem};
#[cfg(feature = "gif")]
pub use picture::Animation;
pub use picture::{
    Colour, Diagram, Drawing, FONT, Figure, Outline, PageWords, Palette, game_pages, worksheet,
};
pub use shared::Shared;
pub use study::{
    Branch, Cell, Defence, Evaluation, Id, Judgement, Mark, NodeView, Packed, Reply, Reviewed, Searched,
    Shape, Study, Suggested, Task, Tool, Transposition, TreeWindow, Verdict, View,
};
pub use tree::{
    Answers, Assumed, Error, Format, GameRecord, Hints, Info, Label, Location, MAX_BYTES, MAX_GAMES,
    MAX_IN_FILE, MAX_IN_LINK, MAX_NODES, MAX_NOTES, MAX_TEXT, Node, Reading, Warning,
};
