//! MultiPV analysis that thinks until it is stopped, one short slice at a time.

use std::collections::VecDeque;

use serde::Serialize;

use super::Suggestion;
use crate::{
    engine::{
        board::{CellSet, Grid},
        player::all_but,
        search::{Budget, MoveOrdering, MultiPv, Search, TranspositionTable},
        solver::live_grid,
    },
    rules::{Error, Point, Position},
};

const TABLE_BYTES: usize = 32 << 20;
/// How many analyses are kept, to be taken up where they were left.
const MAX_STATES: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Analysis {
    /// Best first.
    pub suggestions: Vec<Suggestion>,
    pub depth: u32,
    /// Over all the slices for this request, as is the time.
    pub nodes: u64,
    pub time_ms: f64,
    /// Whether more slices would change nothing: all that is shown is proved, or the game is played out.
    pub done: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct AnalysisRequest {
    key: u64,
    count: usize,
    allowed: CellSet,
}

struct AnalysisState {
    request: AnalysisRequest,
    multi_pv: MultiPv,
    nodes: u64,
    time_ms: f64,
}

/// Has a table of its own, so that play neither wipes what it has learned nor depends on it.
pub struct Analyst {
    table: TranspositionTable,
    ordering: MoveOrdering,
    /// The latest first.
    states: VecDeque<AnalysisState>,
}

impl Default for Analyst {
    fn default() -> Self {
        Self {
            table: TranspositionTable::persistent(),
            ordering: MoveOrdering::default(),
            states: VecDeque::new(),
        }
    }
}

impl Analyst {
    /// Searches on for the best `count` moves, for one slice. Fails if a side has won.
    ///
    /// ```
    /// # use gomoku::{engine::{coach::Analyst, search::Budget}, rules::{Game, Setup}};
    /// let game = Game::from_notation(Setup::default(), "h8 i9")?;
    /// let slice = || Budget::new(|| 0.0, None, Some(1_000));
    /// let mut analyst = Analyst::default();
    /// analyst.think(game.position(), 3, &[], slice())?;
    /// let analysis = analyst.think(game.position(), 3, &[], slice())?;
    /// assert_eq!((analysis.suggestions.len(), analysis.nodes), (3, 2_000));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn think(
        &mut self,
        position: &Position,
        count: usize,
        exclude: &[Point],
        slice: Budget,
    ) -> Result<Analysis, Error> {
        let grid = live_grid(position)?;
        let request = AnalysisRequest { key: grid.key(), count, allowed: all_but(position, exclude) };
        let place = self.states.iter().position(|state| state.request == request);
        if place != Some(0) {
            self.table.prepare(TABLE_BYTES, None);
        }
        let known = place.and_then(|place| self.states.remove(place));
        let (state, analysis) = self.search(grid, request, known, slice);
        self.states.truncate(MAX_STATES - 1);
        self.states.push_front(state);
        Ok(analysis)
    }

    fn search(
        &mut self,
        grid: Grid,
        request: AnalysisRequest,
        known: Option<AnalysisState>,
        slice: Budget,
    ) -> (AnalysisState, Analysis) {
        let mut search = Search::new(grid, slice, &mut self.table);
        let mut state = known.unwrap_or_else(|| {
            let multi_pv = search.start_multi_pv(request.count, request.allowed);
            AnalysisState { request, multi_pv, nodes: 0, time_ms: 0.0 }
        });
        search.swap_move_ordering(&mut self.ordering);
        while search.deepen_multi_pv(&mut state.multi_pv).is_continue() {}
        let best_lines = search.best_lines(&mut state.multi_pv).into_iter();
        search.swap_move_ordering(&mut self.ordering);
        state.nodes += search.budget().nodes();
        state.time_ms += search.budget().elapsed_ms();
        let analysis = Analysis {
            suggestions: best_lines.filter_map(|best| Suggestion::new(best.line, best.score)).collect(),
            depth: state.multi_pv.depth(),
            nodes: state.nodes,
            time_ms: state.time_ms,
            done: state.multi_pv.is_done(),
        };
        (state, analysis)
    }
}
