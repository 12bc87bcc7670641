use super::{Board, Counts, Foul, Opening, Point};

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
    /// The rule forbids the move to the side to move.
    #[error("the move is forbidden: {0}")]
    Forbidden(Foul),
    /// Telling whether the rule forbids the move would take more work than any real position needs.
    #[error("the threes on this board are too entangled to tell whether a move is forbidden")]
    TooComplex,
    /// The opening keeps this stone to another part of the board.
    #[error("the opening does not allow a stone there")]
    OutsideArea,
    /// The opening needs a choice of colour first.
    #[error("the opening needs a choice of colour first")]
    ChoiceDue,
    /// The opening needs a stone, not a pass or anything else.
    #[error("the opening needs a stone")]
    StoneDue,
    /// The opening does not offer this choice now.
    #[error("that choice is not open")]
    ChoiceClosed,
    /// The opening needs the number of fifth moves first.
    #[error("the opening needs the number of fifth moves first")]
    DeclarationDue,
    /// The opening does not allow that many fifth moves, or that few.
    #[error("the number of fifth moves must be from {} to {}", .0.min, .0.max)]
    BadCount(Counts),
    /// The opening needs a fifth move to be offered.
    #[error("the opening needs a fifth move to be offered")]
    OfferDue,
    /// The point is on offer already.
    #[error("{} is already offered", .0.name(Board::DEFAULT_SIZE))]
    AlreadyOffered(Point),
    /// The offer is a turned or mirrored copy of this earlier one.
    #[error("that fifth move is equivalent to {}, which is already offered", .0.name(Board::DEFAULT_SIZE))]
    Twin(Point),
    /// The opening needs a stone on one of the offers.
    #[error("the opening needs one of the offered fifth moves to be kept")]
    SelectionDue,
    /// A declaration or an offer came in plain play.
    #[error("no fifth moves are to be declared or offered")]
    NotDue,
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
    /// A Renju tournament opening was combined with another rule or size.
    #[error("the {0} opening is for Renju on the 15×15 board")]
    OpeningNeedsRenju(Opening),
    /// An opening protocol was combined with set-up stones, or with White to move.
    #[error("the {0} opening starts from an empty board with Black to move")]
    OpeningNeedsEmptyBoard(Opening),
    /// Fifth moves were asked for in a position that does not lead to them.
    #[error("a fifth move needs two stones of each colour, and Black to move")]
    NotFourStones,
    /// Text that does not name what it should.
    #[error("\"{}\" is not {expected}", super::excerpt(word))]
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
            Self::OutsideArea
            | Self::ChoiceDue
            | Self::StoneDue
            | Self::ChoiceClosed
            | Self::DeclarationDue
            | Self::BadCount(_)
            | Self::OfferDue
            | Self::AlreadyOffered(_)
            | Self::Twin(_)
            | Self::SelectionDue
            | Self::NotDue => "opening",
            Self::TooComplex => "too-complex",
            Self::GameOver => "game-over",
            Self::NoFoul
            | Self::NotFourStones
            | Self::BadSize(_)
            | Self::BadSetupStone(_)
            | Self::OpeningNeedsRoom(_)
            | Self::OpeningNeedsRenju(_)
            | Self::OpeningNeedsEmptyBoard(_)
            | Self::UnknownWord { .. } => "invalid-argument",
            Self::InHistory { cause, .. } => cause.code(),
        }
    }

    /// A stable name for the cause of a `"forbidden"` or an `"opening"` error.
    ///
    /// ```
    /// # use gomoku::rules::{Game, Opening, Point, Rule, Setup};
    /// let setup = Setup { opening: Opening::Rif, ..Setup::new(15, Rule::Renju) };
    /// let error = Game::from_notation(setup, "h8 h9 h7 white h6 offer-g7 offer-i7").unwrap_err();
    /// assert_eq!((error.code(), error.kind()), ("opening", Some("twin")));
    /// assert_eq!(error.twin(), Point::parse("g7", 15).ok());
    /// ```
    pub fn kind(&self) -> Option<&'static str> {
        Some(match self.root() {
            Self::Forbidden(foul) => foul.as_str(),
            Self::OutsideArea => "outside-area",
            Self::ChoiceDue => "choice-due",
            Self::StoneDue => "stone-due",
            Self::ChoiceClosed => "choice-closed",
            Self::DeclarationDue => "declaration-due",
            Self::BadCount(_) => "bad-count",
            Self::OfferDue => "offer-due",
            Self::AlreadyOffered(_) => "already-offered",
            Self::Twin(_) => "twin",
            Self::SelectionDue => "selection-due",
            Self::NotDue => "not-due",
            _ => return None,
        })
    }

    /// The foul behind a `"forbidden"` error.
    pub fn foul(&self) -> Option<Foul> {
        if let Self::Forbidden(foul) = self.root() { Some(*foul) } else { None }
    }

    /// The earlier offer that a refused one is equivalent to.
    pub fn twin(&self) -> Option<Point> {
        if let Self::Twin(twin) = self.root() { Some(*twin) } else { None }
    }

    fn root(&self) -> &Self {
        if let Self::InHistory { cause, .. } = self { cause.root() } else { self }
    }

    pub(super) fn at_index(self, index: usize) -> Self {
        Self::InHistory { number: index + 1, cause: Box::new(self) }
    }
}
