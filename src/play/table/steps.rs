//! Who did what.

use serde::Serialize;

use super::Table;
use crate::rules::{Action, Game, Seat, Stone};

/// An action, with what a list of moves or an announcement says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Step {
    /// What was done.
    pub action: Action,
    /// Who did it: the loser of a resignation or a timeout, and nobody for an agreed draw.
    pub seat: Option<Seat>,
    /// The colour to move before it.
    pub stone: Stone,
    /// Counts stones and passes, from 1.
    pub number: Option<u32>,
}

impl Step {
    /// Whether undo and redo stop before this step. Only people resign.
    pub(crate) fn is_decision(&self, other: Option<Seat>) -> bool {
        other.is_none() || self.seat != other || matches!(self.action, Action::Resign { .. })
    }
}

impl Table {
    /// The whole main line.
    pub fn steps(&self) -> Vec<Step> {
        of(&self.at_end())
    }

    /// What the last seat to act has done since the other did, up to the cursor. An agreed draw stands alone.
    pub fn recent(&self) -> Vec<Step> {
        let mut steps = of(&self.game);
        let last = steps.last().and_then(|step| step.seat);
        let start = steps.iter().rposition(|step| step.seat != last).map_or(0, |index| index + 1);
        steps.drain(..start);
        steps
    }

    /// The seat that has won, at the cursor.
    pub fn winner(&self) -> Option<Seat> {
        Some(self.game.phase().colors.seat_of(self.game.check_win()?.winner?))
    }
}

/// The steps that stand in `game`.
pub(super) fn of(game: &Game) -> Vec<Step> {
    let (mut steps, mut stone, mut count) = (Vec::new(), game.setup().turn, 0);
    for (&action, seat) in game.history().iter().zip(game.seats()) {
        let is_move = matches!(action, Action::Place { .. } | Action::Pass);
        steps.push(Step { action, seat, stone, number: is_move.then_some(count + 1) });
        if is_move {
            (stone, count) = (!stone, count + 1);
        }
    }
    steps
}
