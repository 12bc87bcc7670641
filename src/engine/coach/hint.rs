//! A move to play, and why.

use serde::Serialize;

use super::{
    Coach,
    reason::{Motive, explain},
};
use crate::{
    engine::{
        Limits,
        board::{Cell, Grid},
    },
    rules::{Action, Error, Game, Point, Stage},
};

const NODES: u64 = 110_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Hint {
    pub action: Action,
    pub motive: Motive,
    /// The stones that the motive speaks of.
    pub stones: Vec<Point>,
    /// If it is proved that the move wins: the most moves that it takes.
    pub wins_in: Option<u16>,
}

impl Hint {
    const fn plain(action: Action, motive: Motive) -> Self {
        Self { action, motive, stones: Vec::new(), wins_in: None }
    }
}

impl Coach<'_> {
    /// Advice for the seat to act. Fails if the game has ended.
    ///
    /// ```
    /// # use gomoku::{engine::{Engine, coach::{Coach, Motive}}, rules::{Game, Setup}};
    /// let game = Game::from_notation(Setup::default(), "h8 a1 i8 a3 j8 a5")?;
    /// let hint = Coach(&mut Engine::new()).hint(&game)?;
    /// assert_eq!((hint.motive, hint.wins_in), (Motive::OpenFour, Some(2)));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn hint(&mut self, game: &Game) -> Result<Hint, Error> {
        let position = game.position();
        let mut grid = Grid::new(position);
        if !is_free_play(game) || grid.near().is_empty() {
            let action = self.0.best_action(game, Limits::default().nodes(NODES))?;
            return Ok(Hint::plain(action, Motive::Opening));
        }
        let Some(best) = self.best_move(&grid, NODES) else {
            return Ok(Hint::plain(Action::Pass, Motive::NoMove));
        };
        // To say that a move stops a win takes a win that would otherwise come, and none after the move.
        grid.play(Cell::NONE);
        let averted = (best.wins_in.is_none() && best.loses_in.is_none())
            .then(|| self.winning_move(&grid, NODES / 10))
            .flatten();
        grid.undo();
        let (motive, stones) = explain(&mut grid, best.point, averted.map(|win| win.point));
        Ok(Hint { action: Action::Place { point: best.point }, motive, stones, wins_in: best.wins_in })
    }
}

/// Whether the next stone is played to win, and may go anywhere.
pub(super) fn is_free_play(game: &Game) -> bool {
    let phase = game.phase();
    matches!(phase.stage, Stage::Play | Stage::Opening) && phase.stones_to_lay == 0 && phase.area.is_none()
}
