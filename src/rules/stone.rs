use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::words::words;

/// The colour of a stone, and of the player who holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stone {
    /// Moves first.
    #[default]
    Black,
    /// Moves second.
    White,
}

words!(Stone, "a colour", { Black => "black", White => "white" });

impl Not for Stone {
    type Output = Self;

    /// The other colour.
    ///
    /// ```
    /// # use gomoku::rules::Stone;
    /// assert_eq!(!Stone::Black, Stone::White);
    /// ```
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}
