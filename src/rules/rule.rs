use serde::{Deserialize, Serialize};

use super::{Foul, Stone, words::words};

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
    /// Korea's everyday rule: exactly five win, and neither side may make a double three.
    Omok,
}

words!(Rule, "a rule", {
    Freestyle => "freestyle",
    Standard => "standard",
    Renju => "renju",
    Caro => "caro",
    CaroExact => "caro-exact",
    Omok => "omok",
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
            Self::Standard | Self::CaroExact | Self::Omok => false,
            Self::Renju => matches!(stone, Stone::White),
        }
    }

    /// Whether five win even with an enemy stone at both ends.
    pub const fn capped_five_wins(self) -> bool {
        !matches!(self, Self::Caro | Self::CaroExact)
    }

    /// Whether some moves are forbidden to `stone`.
    pub const fn has_fouls(self, stone: Stone) -> bool {
        // Every rule that forbids anything forbids this.
        self.forbids(stone, Foul::DoubleThree)
    }

    /// Whether `stone` may not make this shape, unless the same move wins.
    ///
    /// ```
    /// # use gomoku::rules::{Foul, Rule, Stone};
    /// assert!(Rule::Omok.forbids(Stone::White, Foul::DoubleThree));
    /// assert!(!Rule::Omok.forbids(Stone::Black, Foul::DoubleFour));
    /// ```
    pub const fn forbids(self, stone: Stone, foul: Foul) -> bool {
        matches!((self, stone, foul), (Self::Renju, Stone::Black, _) | (Self::Omok, _, Foul::DoubleThree))
    }
}
