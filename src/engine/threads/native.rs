//! Helpers on the system's threads, which last for one search.

use std::{
    panic::resume_unwind,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, Builder},
};

use super::{Budget, Engine, Position, RootOptions, TranspositionTable, help};

/// Stops the helpers when it is dropped, so that a listener's panic does not leave them searching for ever.
#[derive(Default)]
struct StopFlag(Arc<AtomicBool>);

impl Drop for StopFlag {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Engine {
    /// The most threads that [`set_threads`](Self::set_threads) grants.
    pub const MAX_THREADS: usize = 256;

    /// Sets how many threads look for a move, counting the caller's; 1 by default. A search that is
    /// bounded by nodes, as those of all but the highest level are, stays on one and repeats exactly.
    ///
    /// ```
    /// # use std::{thread, time::Duration};
    /// # use gomoku::{engine::{Engine, Limits}, rules::{Game, Setup}};
    /// let mut engine = Engine::new();
    /// engine.set_threads(thread::available_parallelism().map_or(1, usize::from));
    /// let game = Game::from_notation(Setup::default(), "h8 i9")?;
    /// let best = engine.best_move(game.position(), Limits::default().time(Duration::from_millis(20)))?;
    /// assert!(best.point.is_some());
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, Self::MAX_THREADS);
    }

    pub(super) fn lead_threads<T>(
        &mut self,
        position: &Position,
        root: RootOptions,
        budget: Budget,
        lead: impl FnOnce(Budget, &mut TranspositionTable) -> T,
    ) -> (T, u64) {
        let clock = self.clock;
        let threads = self.threads;
        let mut table = self.prepared_table(&budget).for_threads();
        thread::scope(|scope| {
            let stop = StopFlag::default();
            let spawn = |_| {
                let budget = Budget::new(clock, None, None).stopped_by(Some(stop.0.clone()));
                let table = table.share();
                Builder::new().spawn_scoped(scope, move || help(position, root, budget, table)).ok()
            };
            // The search goes on with as many as the system allows, and as start in time.
            let helpers: Vec<_> = (1..threads).take_while(|_| !budget.is_late()).map_while(spawn).collect();
            let answer = lead(budget, &mut table);
            drop(stop);
            let nodes =
                helpers.into_iter().map(|helper| helper.join().unwrap_or_else(|it| resume_unwind(it)));
            (answer, nodes.sum())
        })
    }
}
