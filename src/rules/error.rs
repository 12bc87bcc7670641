use super::{Board, Foul, Opening, Point};

/// Why a set-up, an action or a piece of notation was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The point already holds a stone.
    #[error("{} is occupied", point.name(*size))]
    Occupied {
        /// The point.
        point: Point,
        /// The size of the board, which the point's name depends on.
        size: u8,
    },
    /// The point lies outside the board.
    #[error("the point is off the {size}×{size} board")]
    OffBoard {
        /// The size of the board.
        size: u8,
    },
    /// Renju forbids the move to Black.
    #[error("the move is forbidden to Black: {0}")]
    Forbidden(Foul),
    /// The opening keeps this stone to another part of the board.
    #[error("the opening does not allow a stone there")]
    OutsideArea,
    /// The opening needs a choice of colour first.
    #[error("the opening needs a choice of colour first")]
    ChoiceDue,
    /// The opening needs a stone, not a pass.
    #[error("the opening needs a stone, not a pass")]
    StoneDue,
    /// The opening does not offer this choice now.
    #[error("that choice is not open")]
    ChoiceClosed,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// A foul was recorded on a point that is not forbidden.
    #[error("the point is not forbidden, so it is no foul")]
    NoFoul,
    /// The board would be too small or too large.
    #[error("the size must be from {min} to {max}, not {0}", min = Board::MIN_SIZE, max = Board::MAX_SIZE)]
    BadSize(u8),
    /// A set-up stone is off the board, or on another.
    #[error("the set-up stone at x {}, y {} is off the board or given twice", .0.x, .0.y)]
    BadSetupStone(Point),
    /// The board leaves no room for the opening's third stone.
    #[error("the {0} opening needs a size of at least {min}", min = .0.min_size())]
    OpeningNeedsRoom(Opening),
    /// An opening protocol was combined with set-up stones, or with White to move.
    #[error("the {0} opening starts from an empty board with Black to move")]
    OpeningNeedsEmptyBoard(Opening),
    /// Text that does not name what it should.
    #[error("\"{word}\" is not {expected}")]
    UnknownWord {
        /// What was expected, such as "a point".
        expected: &'static str,
        /// The text that was found.
        word: String,
    },
    /// One action in a list was refused.
    #[error("action {number}: {cause}")]
    InHistory {
        /// Its place in the list, from 1.
        number: usize,
        /// Why it was refused.
        cause: Box<Error>,
    },
}

impl Error {
    /// A stable name for the kind of error, to match on or to translate.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Occupied { .. } => "occupied",
            Self::OffBoard { .. } => "off-board",
            Self::Forbidden(_) => "forbidden",
            Self::OutsideArea | Self::ChoiceDue | Self::StoneDue | Self::ChoiceClosed => "opening",
            Self::GameOver => "game-over",
            Self::NoFoul
            | Self::BadSize(_)
            | Self::BadSetupStone(_)
            | Self::OpeningNeedsRoom(_)
            | Self::OpeningNeedsEmptyBoard(_)
            | Self::UnknownWord { .. } => "invalid-argument",
            Self::InHistory { cause, .. } => cause.code(),
        }
    }

    /// The foul behind a `"forbidden"` error.
    pub fn foul(&self) -> Option<Foul> {
        match self {
            Self::Forbidden(foul) => Some(*foul),
            Self::InHistory { cause, .. } => cause.foul(),
            _ => None,
        }
    }

    pub(super) fn at_index(self, index: usize) -> Self {
        Self::InHistory { number: index + 1, cause: Box::new(self) }
    }
}
