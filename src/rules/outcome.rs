use serde::Serialize;

use super::{Point, Stone};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Outcome {
    /// The winning colour; none in a draw.
    pub winner: Option<Stone>,
    /// What ended the game.
    pub reason: Reason,
    /// The winning row from one end to the other; empty unless the reason is a five.
    pub line: Vec<Point>,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// A winning row: five, or more where the rule allows.
    Five,
    /// No point is left.
    FullBoard,
    /// Both players passed, one after the other.
    Passes,
    /// The loser resigned.
    Resignation,
    /// The loser's clock ran out.
    Timeout,
    /// The players agreed on a draw.
    Agreement,
    /// The loser made a forbidden move, in a game played elsewhere.
    Foul,
}

impl Outcome {
    pub(super) const fn win(winner: Stone, reason: Reason) -> Self {
        Self { winner: Some(winner), reason, line: Vec::new() }
    }

    pub(super) const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason, line: Vec::new() }
    }
}
