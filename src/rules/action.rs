use serde::{Deserialize, Serialize};

use super::{Choice, Point, Stone};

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
    /// Answers a Swap or Swap2 opening.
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
    /// Records that Black lost by a forbidden move. The stone is not put down.
    Foul {
        /// The forbidden point.
        point: Point,
    },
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
