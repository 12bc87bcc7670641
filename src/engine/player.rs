//! The engine, and its calls that pick a move.

use std::{mem, ops::ControlFlow, time::Duration};

use super::{
    Best, Clock, Limits, Workers,
    attention::{Oversight, Perception},
    board::{CellSet, Grid},
    eval,
    search::{Budget, MoveOrdering, RootOptions, Search, TranspositionTable},
    solver::live_grid,
};
use crate::rules::{Action, Area, Error, Game, Point, Position};

const DEFAULT_MEMORY: usize = 16 << 20;

/// The computer player. One engine can serve any number of games, of any rule and size.
pub struct Engine {
    pub(super) clock: Clock,
    table: TranspositionTable,
    /// What earlier moves and pondering have learned. Like the table, it serves only searches with no node limit.
    pub(super) ordering: MoveOrdering,
    pub(super) memory: usize,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub(super) threads: usize,
    pub(super) workers: Option<Workers>,
}

impl Engine {
    /// An engine that reads the system's clock.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new() -> Self {
        use std::{sync::LazyLock, time::Instant};
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Self::with_clock(|| START.elapsed().as_secs_f64() * 1000.0)
    }

    /// An engine that reads the given clock, for platforms where the standard library has none.
    pub fn with_clock(clock: Clock) -> Self {
        Self {
            clock,
            table: TranspositionTable::default(),
            ordering: MoveOrdering::default(),
            memory: DEFAULT_MEMORY,
            threads: 1,
            workers: None,
        }
    }

    /// Sets how many bytes the engine may use for its transposition table; 16 MiB by default.
    pub const fn set_memory(&mut self, bytes: usize) {
        self.memory = bytes;
    }

    /// Clears the transposition table, and all else that earlier searches have learned.
    pub fn forget(&mut self) {
        self.ordering = MoveOrdering::default();
        self.table = TranspositionTable::default();
    }

    /// The best point for the side to move, or none if no point is legal.
    ///
    /// ```
    /// # use gomoku::{engine::{Engine, Limits}, rules::{Game, Setup}};
    /// let game = Game::from_notation(Setup::default(), "h8 a1 i8 a3 j8 a5")?;
    /// let best = Engine::new().best_move(game.position(), Limits::default().nodes(1_000))?;
    /// // An open four, a block, and the five.
    /// assert_eq!((best.score, best.line.len()), (30_000 - 3, 3));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`] if either side has already won.
    pub fn best_move(&mut self, position: &Position, mut limits: Limits) -> Result<Best, Error> {
        if position.outcome().is_some_and(|outcome| outcome.winner.is_some()) {
            return Err(Error::GameOver);
        }
        Ok(self.think(position, &[], None, &mut limits))
    }

    /// MultiPV: the best `count` points for the side to move, best first, leaving out those in `exclude`.
    /// There are fewer only if fewer are legal. They share the limits, and a level adds no noise or oversights.
    ///
    /// ```
    /// # use gomoku::{engine::{Engine, Limits}, rules::{Game, Point, Setup}};
    /// let game = Game::from_notation(Setup::default(), "h8 g8 i8 a1 j8 a3 k8")?;
    /// let moves = Engine::new().best_moves(game.position(), 3, &[], Limits::default().nodes(1_000))?;
    /// assert_eq!(moves[0].point, Some(Point::parse("l8", 15)?));
    /// assert_eq!((moves[1].score, moves[2].score), (-29_998, -29_998));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`] if either side has already won.
    pub fn best_moves(
        &mut self,
        position: &Position,
        count: usize,
        exclude: &[Point],
        limits: Limits,
    ) -> Result<Vec<Best>, Error> {
        self.rank_moves(position, count, exclude, limits, &mut |_| ControlFlow::Continue(()))
    }

    /// The same, and `report` hears of all the moves whenever the limits' listener hears of the best.
    #[doc(hidden)]
    pub fn rank_moves(
        &mut self,
        position: &Position,
        count: usize,
        exclude: &[Point],
        mut limits: Limits,
        report: &mut dyn FnMut(&[Best]) -> ControlFlow<()>,
    ) -> Result<Vec<Best>, Error> {
        let budget = limits.budget(self.clock, position.rule(), Duration::MAX, 1);
        let grid = live_grid(position)?;
        let root = RootOptions { allowed: all_but(position, exclude), ..RootOptions::default() };
        let (mut moves, helpers_nodes) = self.lead(position, root, budget, |budget, table| {
            let mut search = Search::new(grid, budget, table);
            let mut multi_pv = search.start_multi_pv(count, root.allowed);
            loop {
                let moves = search.best_lines(&mut multi_pv);
                let is_stopped = moves.first().is_none_or(|best| limits.report(best).is_break());
                if is_stopped || report(&moves).is_break() || multi_pv.is_done() || search.budget().is_spent()
                {
                    return moves;
                }
                let _ = search.deepen_multi_pv(&mut multi_pv);
            }
        });
        moves.iter_mut().for_each(|best| best.nodes += helpers_nodes);
        Ok(moves)
    }

    /// What the seat to act should do: place a stone, do whatever else the opening
    /// calls for, or pass if no point is legal.
    ///
    /// ```
    /// # use gomoku::{engine::{Engine, Level, Limits}, rules::{Game, Opening, Setup}};
    /// let mut engine = Engine::new();
    /// let mut game = Game::new(Setup { opening: Opening::Swap2, ..Setup::default() })?;
    /// while game.check_win().is_none() {
    ///     let limits = Limits::default().level(Level::new(1).unwrap());
    ///     game.play(engine.best_action(&game, limits)?)?;
    /// }
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`] if the game has ended.
    pub fn best_action(&mut self, game: &Game, mut limits: Limits) -> Result<Action, Error> {
        if game.check_win().is_some() {
            return Err(Error::GameOver);
        }
        if let Some(action) = self.opening_action(game, &mut limits) {
            return Ok(action);
        }
        let points: Vec<_> = game.moves().filter_map(|played| played.point).collect();
        let recent = &points[points.len().saturating_sub(2)..];
        let point = self.think(game.position(), recent, game.phase().area, &mut limits).point;
        Ok(point.map_or(Action::Pass, |point| Action::Place { point }))
    }

    pub(super) fn search(&mut self, grid: Grid, budget: Budget) -> Search<'_> {
        let table = self.prepared_table(&budget);
        Search::new(grid, budget, table)
    }

    pub(super) fn prepared_table(&mut self, budget: &Budget) -> &mut TranspositionTable {
        let memory = self.memory;
        let table = self.table_for(budget);
        table.prepare(memory, budget.max_nodes());
        table
    }

    /// A search that is bounded by nodes must repeat, so it keeps out of the workers' table.
    pub(super) const fn table_for(&mut self, budget: &Budget) -> &mut TranspositionTable {
        match &mut self.workers {
            Some(workers) if budget.max_nodes().is_none() => &mut workers.table,
            _ => &mut self.table,
        }
    }

    fn think(
        &mut self,
        position: &Position,
        recent: &[Point],
        area: Option<Area>,
        limits: &mut Limits,
    ) -> Best {
        let budget = limits.budget(self.clock, position.rule(), Duration::MAX, 1);
        let grid = Grid::new(position);
        let settings = limits.settings();
        let seed = limits.seed;
        let root = settings.root_options(sensible_cells(position, area), seed);
        let attention = settings.attention(!seed ^ grid.key());
        let oversight = attention
            .and_then(|attention| Perception { position, grid: &grid, recent, attention }.oversight());
        if let Some(best) =
            oversight.and_then(|missed| self.think_with_oversight(position, &missed, root, budget.clone()))
        {
            let _ = limits.report(&best);
            return best;
        }
        let mut ordering = mem::take(&mut self.ordering);
        let (best, helpers_nodes) = self.lead(position, root, budget, |budget, table| {
            let must_repeat = budget.max_nodes().is_some();
            let mut search = Search::new(grid, budget, table);
            let mut run = |search: &mut Search| search.run(root, &mut |best| limits.report(best));
            if must_repeat { run(&mut search) } else { search.ordered_by(&mut ordering, run) }
        });
        self.ordering = ordering;
        Best { nodes: best.nodes + helpers_nodes, ..best }
    }

    /// The move that looks best on the board as it is seen. That search's line and proofs may be false, and are dropped.
    fn think_with_oversight(
        &mut self,
        position: &Position,
        missed: &Oversight,
        root: RootOptions,
        budget: Budget,
    ) -> Option<Best> {
        let mut grid = Grid::new(position);
        let allowed = grid.legal((root.allowed & grid.near()) - missed.chances).into_iter().collect();
        let mut search = self.search(Grid::blind_to(position, missed.stones), budget);
        let seen = search.run(RootOptions { allowed, ..root }, &mut |_| ControlFlow::Continue(()));
        Some(Best { score: eval::tables::value(&grid), line: vec![seen.point?], ..seen })
    }
}

/// The points of the board that are not excluded.
pub(super) fn all_but(position: &Position, exclude: &[Point]) -> CellSet {
    position.board().points().filter(|point| !exclude.contains(point)).collect()
}

/// The first stone goes on the centre, and one that must stay outside a square goes just outside it.
fn sensible_cells(position: &Position, area: Option<Area>) -> CellSet {
    let board = position.board();
    match area {
        Some(area) => board
            .points()
            .filter(|&point| area.allows(point) && area.center.distance(point) <= area.radius + 1)
            .collect(),
        None if board.points().all(|point| board.get(point).is_none()) => {
            CellSet::from_iter([Point::center(board.size())])
        }
        None => CellSet::ALL,
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
