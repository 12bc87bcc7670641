use std::fmt;

use super::limits::{MAX_BYTES, MAX_GAMES, MAX_IN_LINK, MAX_NODES};
use crate::rules::{self, Board};

/// Why a file was not read, or a record not written or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The content is in none of the known formats.
    #[error("no game found: expected a file of games, a diagram, a link, or moves such as \"h8 i9\"")]
    NotARecord,
    /// The content is a link that only names a page.
    #[error("the link holds no moves: download the game from that page, and open the file")]
    BareLink,
    /// The content is an image, such as a photo or a screenshot of a board.
    #[error(
        "the file is a picture, which holds no moves to read: export the game as SGF, or paste its moves"
    )]
    Picture,
    /// The content stops in the middle of something.
    #[error("{at}: the record is cut off inside {inside}")]
    Truncated {
        /// Where the unfinished part begins.
        at: Location,
        /// What is unfinished, such as "a comment".
        inside: &'static str,
    },
    /// Something stands where it cannot.
    #[error("{at}: expected {expected}, but found \"{found}\"")]
    Syntax {
        /// Where.
        at: Location,
        /// What the format allows there.
        expected: &'static str,
        /// The start of what stands there.
        found: String,
    },
    /// A point or a size that no board has.
    #[error("{at}: \"{found}\" does not fit the board, which is square and from {min}×{min} to {max}×{max}",
        min = Board::MIN_SIZE, max = Board::MAX_SIZE)]
    OutOfRange {
        /// Where.
        at: Location,
        /// The point or size, as written.
        found: String,
    },
    /// The file is past one of the limits.
    #[error("the file is too large: the main limits are {} MB, {MAX_GAMES} games, and {MAX_NODES} moves or labels in a game",
        MAX_BYTES >> 20)]
    TooLarge,
    /// A link is past its own limit.
    #[error("a link holds at most {} MB of SGF: send a file instead", MAX_IN_LINK >> 20)]
    LinkTooLarge,
    /// A packed link does not unpack, or fails its checksum.
    #[error("the link is damaged: ask for it again")]
    DamagedLink,
    /// More moves follow a position than an exercise or a drill may have.
    #[error("more than {0} moves follow this position, which is too many to pose")]
    LessonTooLarge(usize),
    /// A set of exercises is past its limit.
    #[error("a set holds at most {0} exercises")]
    SetFull(usize),
    /// A later release wrote the record.
    #[error("the record is in version {0} of its format, which needs a newer release")]
    NewerVersion(String),
    /// The format has no way to hold part of the game.
    #[error("the format cannot hold {0}")]
    Unrepresentable(&'static str),
    /// The nodes given are no tree, or the node asked for is not in it.
    #[error("node {0}: {1}")]
    BadNode(usize, &'static str),
    /// The rules refuse a set-up or an action.
    #[error(transparent)]
    Rules(#[from] rules::Error),
}

impl Error {
    /// A stable name for the kind of error, to match on or to translate.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotARecord | Self::BareLink => "not-a-record",
            Self::Picture => "picture",
            Self::Truncated { .. } => "truncated",
            Self::Syntax { .. } => "syntax",
            Self::OutOfRange { .. } => "out-of-range",
            Self::TooLarge | Self::LinkTooLarge => "too-large",
            Self::DamagedLink => "damaged-link",
            Self::LessonTooLarge(_) => "too-many-moves",
            Self::SetFull(_) => "set-full",
            Self::NewerVersion(_) => "newer-version",
            Self::Unrepresentable(_) => "unrepresentable",
            Self::BadNode(..) => "invalid-argument",
            Self::Rules(error) => error.code(),
        }
    }

    /// Where in the file the fault is.
    pub fn location(&self) -> Option<Location> {
        match self {
            Self::Truncated { at, .. } | Self::Syntax { at, .. } | Self::OutOfRange { at, .. } => Some(*at),
            _ => None,
        }
    }

    /// The text at fault.
    pub fn found(&self) -> Option<&str> {
        match self {
            Self::Syntax { found, .. } | Self::OutOfRange { found, .. } => Some(found),
            _ => None,
        }
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// In text.
    Text {
        /// From 1.
        line: usize,
        /// In characters, from 1.
        column: usize,
    },
    /// In a binary file: the offset, from 0.
    Byte(usize),
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column } => write!(f, "line {line}, column {column}"),
            Self::Byte(offset) => write!(f, "byte {offset}"),
        }
    }
}
