use serde::{Deserialize, Serialize};

use super::{Choice, Point, Stone, Symmetry};

/// One entry in a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Puts down the next stone.
    Place {
        /// Where.
        point: Point,
    },
    /// Gives up the turn.
    Pass,
    /// Answers where an opening allows a swap.
    Choose {
        /// The answer.
        choice: Choice,
    },
    /// Gives up the game, in turn or out of it.
    Resign {
        /// The loser.
        stone: Stone,
    },
    /// Records that a clock ran out.
    Timeout {
        /// The loser.
        stone: Stone,
    },
    /// Records that the players agreed on a draw.
    Draw,
    /// Records that the side to move lost by a forbidden move. The stone is not put down.
    Foul {
        /// The forbidden point.
        point: Point,
    },
    /// Names the number of fifth moves to be offered.
    Declare {
        /// How many.
        count: u8,
    },
    /// Offers a fifth move. No stone is put down until White keeps one, by placing it.
    Offer {
        /// Where.
        point: Point,
    },
}

impl Action {
    /// Whether this is a turn of the seat to act, rather than the record of how a game ended.
    pub const fn is_turn(self) -> bool {
        !matches!(self, Self::Resign { .. } | Self::Timeout { .. } | Self::Draw | Self::Foul { .. })
    }

    /// The point that the action names, if any.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place { point } | Self::Foul { point } | Self::Offer { point } => Some(point),
            _ => None,
        }
    }

    /// The same action on a board that has been turned or mirrored.
    ///
    /// ```
    /// # use gomoku::rules::{Action, Symmetry};
    /// let offer = Action::parse("offer-i7", 15)?;
    /// assert_eq!(offer.turned(Symmetry::MIRROR, 15).word(15), "offer-g7");
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub const fn turned(mut self, symmetry: Symmetry, size: u8) -> Self {
        if let Self::Place { point } | Self::Foul { point } | Self::Offer { point } = &mut self {
            *point = symmetry.apply(*point, size);
        }
        self
    }
}

/// A stone put down, or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Move {
    /// The colour that moved.
    pub stone: Stone,
    /// Where; none for a pass.
    pub point: Option<Point>,
}
