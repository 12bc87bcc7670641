//! Pondering: thinking on the opponent's time. It searches the opponent's move, and so fills the table for the answer.

use std::{mem, time::Duration};

use super::{
    Engine,
    board::{CellSet, Grid},
    search::{Budget, MultiPv, Search},
};
use crate::rules::Game;

/// What is kept from one slice to the next, besides the engine's table and move ordering.
#[derive(Default)]
pub struct Ponderer {
    /// With its position's key.
    multi_pv: Option<(u64, MultiPv)>,
}

impl Ponderer {
    /// Searches on for one slice, on this thread alone. Gives the depth reached, or none if more would not help.
    pub fn think(&mut self, engine: &mut Engine, game: &Game, slice: Duration) -> Option<u32> {
        if game.check_win().is_some() || !game.protocol().steps().is_empty() {
            return None;
        }
        let grid = Grid::new(game.position());
        let budget = Budget::new(engine.clock, Some(slice.as_secs_f64() * 1000.0), None);
        let key = grid.key();
        let memory = engine.memory;
        let mut ordering = mem::take(&mut engine.ordering);
        let table = engine.table_for(&budget);
        // A hint may have emptied the table since the last slice.
        let known = self.multi_pv.take().filter(|(known, _)| *known == key && table.is_ready(memory));
        if known.is_none() {
            table.prepare(memory, None);
        }
        let mut search = Search::new(grid, budget, table);
        let (_, multi_pv) =
            self.multi_pv.insert(known.unwrap_or_else(|| (key, search.start_multi_pv(1, CellSet::ALL))));
        search.ordered_by(&mut ordering, |search| while search.deepen_multi_pv(multi_pv).is_continue() {});
        engine.ordering = ordering;
        (!multi_pv.is_done()).then(|| multi_pv.depth())
    }
}
