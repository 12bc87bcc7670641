use serde::{Deserialize, Serialize};

use super::{Stone, words::words};

/// Which lines win, and which moves are forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// Five or more win.
    #[default]
    Freestyle,
    /// Exactly five win; six or more are legal, and play goes on.
    Standard,
    /// Black wins with exactly five and has forbidden moves; White wins with five or more.
    Renju,
    /// Six or more win, and so do five that are not capped at both ends.
    Caro,
    /// Only five that are not capped at both ends win.
    CaroExact,
}

words!(Rule, "a rule", {
    Freestyle => "freestyle",
    Standard => "standard",
    Renju => "renju",
    Caro => "caro",
    CaroExact => "caro-exact",
});

impl Rule {
    /// Whether six or more in a row win for `stone`.
    ///
    /// ```
    /// # use gomoku::rules::{Rule, Stone};
    /// assert!(Rule::Renju.overline_wins(Stone::White));
    /// assert!(!Rule::Renju.overline_wins(Stone::Black));
    /// ```
    pub const fn overline_wins(self, stone: Stone) -> bool {
        match self {
            Self::Freestyle | Self::Caro => true,
            Self::Standard | Self::CaroExact => false,
            Self::Renju => matches!(stone, Stone::White),
        }
    }

    /// Whether five win even with an enemy stone at both ends.
    pub const fn capped_five_wins(self) -> bool {
        !matches!(self, Self::Caro | Self::CaroExact)
    }

    /// Whether some moves are forbidden to `stone`.
    pub const fn has_fouls(self, stone: Stone) -> bool {
        matches!((self, stone), (Self::Renju, Stone::Black))
    }
}
