//! Lazy SMP: several threads on one search. Helpers search the same position as the leader, and tell it nothing but
//! what they leave in the transposition table: their entries, and their ABDADA claims.
//!
//! The result depends on timing, so a search that must repeat gets no helpers.

#[cfg(not(target_arch = "wasm32"))]
mod native;

use std::ops::ControlFlow;

use super::{
    Engine,
    board::Grid,
    search::{Budget, RootOptions, Search, TranspositionTable},
};
use crate::rules::Position;

/// Helpers that the platform runs, each with an engine of its own. WebAssembly has no other kind.
pub struct Workers {
    /// Its entries lie [outside](TranspositionTable::external) every engine.
    pub table: TranspositionTable,
    /// Has each helper call [`Engine::help`] with these arguments.
    pub start: fn(position: &Position, root: RootOptions, age: u8),
    /// Calls the helpers off, without waiting for them.
    pub stop: fn(),
    /// Whether the search that this thread leads or helps has been stopped.
    pub is_stopped: fn() -> bool,
}

impl Engine {
    /// Makes this engine the leader of these workers, or one of them.
    #[doc(hidden)]
    pub fn set_workers(&mut self, workers: Workers) {
        self.workers = Some(workers);
    }

    /// A worker's part in a search. Gives the nodes that it searched.
    #[doc(hidden)]
    pub fn help(&self, position: &Position, root: RootOptions, age: u8) -> u64 {
        self.workers.as_ref().map_or(0, |workers| {
            let budget = Budget::new(self.clock, None, None).stopped_when(workers.is_stopped);
            help(position, root, budget, workers.table.share().at_age(age))
        })
    }

    /// Runs `lead` on this thread, with whatever helpers there are. Gives their nodes too, if they are known.
    /// A search that is bounded by nodes gets none, since it must repeat.
    pub(super) fn lead<T>(
        &mut self,
        position: &Position,
        root: RootOptions,
        budget: Budget,
        lead: impl FnOnce(Budget, &mut TranspositionTable) -> T,
    ) -> (T, u64) {
        let wants_help = budget.max_nodes().is_none();
        #[cfg(not(target_arch = "wasm32"))]
        if wants_help && self.threads > 1 {
            return self.lead_threads(position, root, budget, lead);
        }
        let mut table = self.prepared_table(&budget).share();
        let Some(workers) = self.workers.as_ref().filter(|_| wants_help) else {
            return (lead(budget, &mut table), 0);
        };
        (workers.start)(position, root, table.age());
        let answer = lead(budget.stopped_when(workers.is_stopped), &mut table);
        (workers.stop)();
        (answer, 0)
    }
}

/// Searches until it is stopped, or has nothing left to find.
fn help(position: &Position, root: RootOptions, budget: Budget, mut table: TranspositionTable) -> u64 {
    if budget.is_late() {
        return 0;
    }
    Search::new(Grid::new(position), budget, &mut table).run(root, &mut |_| ControlFlow::Continue(())).nodes
}
