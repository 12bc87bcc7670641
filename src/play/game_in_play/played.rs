//! Who did what.

use serde::Serialize;

use super::GameInPlay;
use crate::rules::{Action, Game, Seat, Stone};

/// An action, with what a list of moves or an announcement says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct PlayedAction {
    /// What was done.
    pub action: Action,
    /// Who did it: the loser of a resignation or a timeout, and nobody for an agreed draw.
    pub seat: Option<Seat>,
    /// The colour to move before it.
    pub stone: Stone,
    /// Counts stones and passes, from 1.
    pub number: Option<u32>,
}

impl PlayedAction {
    /// Whether undo and redo stop before this action. Only people resign.
    pub(crate) fn is_decision(&self, other: Option<Seat>) -> bool {
        other.is_none() || self.seat != other || matches!(self.action, Action::Resign { .. })
    }
}

impl GameInPlay {
    /// The whole main line.
    pub fn played_actions(&self) -> Vec<PlayedAction> {
        of(&self.at_end())
    }

    /// What the last seat to act has done since the other did, up to the cursor. An agreed draw stands alone.
    pub fn recent(&self) -> Vec<PlayedAction> {
        let mut actions = of(&self.game);
        let last = actions.last().and_then(|played| played.seat);
        let start = actions.iter().rposition(|played| played.seat != last).map_or(0, |index| index + 1);
        actions.drain(..start);
        actions
    }

    /// The seat that has won, at the cursor.
    pub fn winner(&self) -> Option<Seat> {
        Some(self.game.phase().colors.seat_of(self.game.check_win()?.winner?))
    }
}

/// The actions that stand in `game`.
pub(super) fn of(game: &Game) -> Vec<PlayedAction> {
    let mut actions = Vec::new();
    let mut stone = game.setup().turn;
    let mut count = 0;
    for (&action, seat) in game.history().iter().zip(game.seats()) {
        let is_move = matches!(action, Action::Place { .. } | Action::Pass);
        actions.push(PlayedAction { action, seat, stone, number: is_move.then_some(count + 1) });
        if is_move {
            stone = !stone;
            count += 1;
        }
    }
    actions
}
