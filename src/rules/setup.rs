use serde::{Deserialize, Serialize};

use super::{Board, Opening, Point, Rule, Stone};

/// How a game starts. Nothing is checked until a game or a position is made from it.
///
/// ```
/// # use gomoku::rules::{Game, Point, Rule, Setup, Stone};
/// let handicap = Setup { black: vec![Point::center(15)], turn: Stone::White, ..Setup::new(15, Rule::Standard) };
/// assert_eq!(Game::new(handicap)?.phase().turn, Stone::White);
/// # Ok::<(), gomoku::rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The number of points along a side, from 5 to 22; 15 by default.
    pub size: u8,
    /// Freestyle by default.
    pub rule: Rule,
    /// Free by default. Any other needs an empty board with Black to move.
    pub opening: Opening,
    /// Black stones that stand before the first move.
    pub black: Vec<Point>,
    /// White stones that stand before the first move.
    pub white: Vec<Point>,
    /// Who moves first; Black by default.
    pub turn: Stone,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(Board::DEFAULT_SIZE, Rule::default())
    }
}

impl Setup {
    /// An empty board with a free opening.
    ///
    /// ```
    /// # use gomoku::rules::{Opening, Rule, Setup};
    /// let tournament = Setup { opening: Opening::Swap2, ..Setup::new(15, Rule::Standard) };
    /// assert!(tournament.starts_empty());
    /// ```
    pub const fn new(size: u8, rule: Rule) -> Self {
        Self { size, rule, opening: Opening::Free, black: Vec::new(), white: Vec::new(), turn: Stone::Black }
    }

    /// Whether the game starts in the usual way: no stones, and Black to move.
    pub fn starts_empty(&self) -> bool {
        self.black.is_empty() && self.white.is_empty() && self.turn == Stone::Black
    }
}
