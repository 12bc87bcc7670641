//! The tree of variations, and the draft from which every reader makes one. It knows no format's syntax.

mod draft;
mod error;
mod fifths;
mod imported;
mod key_index;
mod limits;
mod line_ends;
mod nodes;
mod notes;
mod origin;
mod record;
mod source;
mod sparse;
mod unstated;
mod walk;
mod warning;

pub use draft::Draft;
pub use error::{Error, Location};
pub use fifths::Fifths;
pub use imported::{IMPORTED, Imported};
pub use key_index::KeyIndex;
pub use limits::{
    LONGEST_LINE, MAX_BYTES, MAX_GAMES, MAX_IN_FILE, MAX_IN_LINK, MAX_NODES, MAX_NOTES, MAX_TEXT, MOST_STONES,
};
pub use line_ends::{unify_line_ends, with_unix_lines};
pub use nodes::{Node, Nodes};
pub use notes::{Label, Notes};
pub use origin::{Answers, Format, Hints, Reading};
pub use record::{Assumed, GameRecord, Info, result_text};
pub use source::Source;
pub use sparse::Sparse;
pub use unstated::{ANY_RULE, RENJU_FIRST, Size, only, rules_named};
pub use walk::Walk;
pub use warning::{MAX_WARNINGS, Warning};
