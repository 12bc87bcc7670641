//! MultiPV analysis that thinks until it is stopped, one short slice at a time.

use std::{collections::VecDeque, iter, ops::ControlFlow};

use serde::Serialize;

use super::Suggestion;
use crate::{
    engine::{
        board::{Cell, CellSet, Grid},
        player::all_but,
        search::{
            Budget, MoveOrdering, MultiPv, RootOptions, Search, TranspositionTable,
            score::{is_win, moves_to_five, win_in},
        },
        solver::{Solver, WinKind, live_grid},
    },
    rules::{Error, Point, Position},
};

const TABLE_BYTES: usize = 32 << 20;
/// The table ages at a new position, but no sooner than this: the steps of a branch would age it away in seconds.
const NODES_PER_AGE: u64 = 1_000_000;
/// How many analyses are kept, to be taken up where they were left.
const MAX_STATES: usize = 64;
/// The nodes for refuting a pass once every stone loses: after each slice, and after the last.
const PASS_NODES: [u64; 2] = [10_000, 200_000];
/// The solver gets this share of an examination, where one side leads by this much.
const SOLVER_SHARE: f64 = 0.4;
const SOLVER_LEAD: i32 = 250;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Analysis {
    /// Best first.
    pub suggestions: Vec<Suggestion>,
    pub depth: u32,
    /// Over all the slices for this request, as is the time.
    pub nodes: u64,
    pub time_ms: f64,
    /// Whether more slices would change nothing: all that is shown is proved, or the game is played out.
    pub done: bool,
    /// If every move that was not excluded is proved to lose, and a pass too: the most moves that the opponent needs.
    pub lost_in: Option<u16>,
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

/// On one thread it has a table of its own, so that play neither wipes what it has learned nor depends on it.
///
/// On several, each has an analyst, and all are given the same slices. They share only the table, as in play.
pub struct Analyst {
    table: TranspositionTable,
    table_bytes: usize,
    ordering: MoveOrdering,
    latest: Option<AnalysisRequest>,
    nodes_at_this_age: u64,
    /// The latest first.
    states: VecDeque<AnalysisState>,
}

impl Default for Analyst {
    fn default() -> Self {
        Self {
            table: TranspositionTable::persistent(),
            table_bytes: TABLE_BYTES,
            ordering: MoveOrdering::default(),
            latest: None,
            nodes_at_this_age: 0,
            states: VecDeque::new(),
        }
    }
}

impl Analyst {
    /// Sets the size of its own table. Another size empties it.
    pub const fn set_memory(&mut self, bytes: usize) {
        self.table_bytes = bytes;
    }

    /// From now on, searches in a table that other threads have too.
    pub fn share(&mut self, table: TranspositionTable) {
        self.table = table.into_persistent().at_age(self.table.age());
    }

    /// Gets ready for a slice, and gives the table's age, which its helpers need. Fails if a side has won.
    pub fn prepare(&mut self, position: &Position, count: usize, exclude: &[Point]) -> Result<u8, Error> {
        self.turn_to(position, count, exclude).map(|_| self.table.age())
    }

    /// Searches beside the analyst that has [prepared](Self::prepare) this slice, and gives the nodes.
    pub fn help(
        &mut self,
        position: &Position,
        count: usize,
        exclude: &[Point],
        slice: Budget,
        age: u8,
    ) -> u64 {
        let Ok((grid, request)) = self.turn_to(position, count, exclude) else { return 0 };
        self.table = self.table.share().at_age(age);
        if slice.is_late() { 0 } else { self.search(grid, request, slice, false).nodes }
    }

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
        let (grid, request) = self.turn_to(position, count, exclude)?;
        let mut analysis = self.search(grid, request, slice, true);
        // An empty list is no loss, but leaves only the pass.
        if let Some(longest) = analysis.suggestions.first().map_or(Some(0), |best| best.loses_in) {
            let by_pass = self.refute_pass(position, PASS_NODES[usize::from(analysis.done)]);
            analysis.lost_in = by_pass.map(|moves| moves.max(longest));
        }
        Ok(analysis)
    }

    /// One step in the analysis of a branch: the best move that is not excluded, by the search and then the solver.
    /// `part` makes the budget for a share of the step. Fails if a side has won.
    pub fn examine(
        &mut self,
        position: &Position,
        exclude: &[Point],
        part: &dyn Fn(f64) -> Budget,
    ) -> Result<Analysis, Error> {
        // The solver keeps nothing, so it has only one try at a position.
        let (_, request) = self.turn_to(position, 1, exclude)?;
        if self.states.iter().any(|state| state.request == request) {
            return self.think(position, 1, exclude, part(1.0));
        }
        let mut analysis = self.think(position, 1, exclude, part(1.0 - SOLVER_SHARE))?;
        let is_open = |best: &&Suggestion| best.wins_in.or(analysis.lost_in).is_none();
        let Some(&Suggestion { point, score, .. }) = analysis.suggestions.first().filter(is_open) else {
            return Ok(analysis);
        };
        if score.abs() < SOLVER_LEAD {
            return self.think(position, 1, exclude, part(SOLVER_SHARE));
        }
        let mut grid = Grid::new(position);
        let mut solver = Solver::new(grid.clone(), part(SOLVER_SHARE));
        let proved = if score > 0 {
            solver.shortened_win(WinKind::Vct).ok().and_then(|proof| Suggestion::by_proof(&proof, &grid))
        } else {
            solver.loss().ok().and_then(|proof| {
                analysis.lost_in = Some(proof.moves);
                let answer = proof.after(point.into())?;
                grid.play(point.into());
                let line = iter::once(point).chain(answer.line(&grid).into_iter().map(Cell::point));
                Suggestion::new(line.collect(), -win_in(2 * usize::from(answer.moves)))
            })
        };
        if let Some(proved) = proved {
            analysis.suggestions = vec![proved];
        }
        Ok(analysis)
    }

    fn turn_to(
        &mut self,
        position: &Position,
        count: usize,
        exclude: &[Point],
    ) -> Result<(Grid, AnalysisRequest), Error> {
        let grid = live_grid(position)?;
        let request = AnalysisRequest { key: grid.key(), count, allowed: all_but(position, exclude) };
        let is_new = self.latest.replace(request) != Some(request);
        if (is_new && self.nodes_at_this_age >= NODES_PER_AGE) || !self.table.is_ready(self.table_bytes) {
            self.nodes_at_this_age = 0;
            self.table.prepare(self.table_bytes, None);
        }
        Ok((grid, request))
    }

    fn search(&mut self, grid: Grid, request: AnalysisRequest, slice: Budget, wants_lines: bool) -> Analysis {
        let place = self.states.iter().position(|state| state.request == request);
        let mut search = Search::new(grid, slice, &mut self.table);
        let mut state = place.and_then(|place| self.states.remove(place)).unwrap_or_else(|| {
            let multi_pv = search.start_multi_pv(request.count, request.allowed);
            AnalysisState { request, multi_pv, nodes: 0, time_ms: 0.0 }
        });
        let best_lines = search.ordered_by(&mut self.ordering, |search| {
            while search.deepen_multi_pv(&mut state.multi_pv).is_continue() {}
            if wants_lines { search.best_lines(&mut state.multi_pv) } else { Vec::new() }
        });
        self.nodes_at_this_age += search.budget().nodes();
        state.nodes += search.budget().nodes();
        state.time_ms += search.budget().elapsed_ms();
        let analysis = Analysis {
            suggestions: best_lines
                .into_iter()
                .filter_map(|best| Suggestion::new(best.line, best.score))
                .collect(),
            depth: state.multi_pv.depth(),
            nodes: state.nodes,
            time_ms: state.time_ms,
            done: state.multi_pv.is_done(),
            lost_in: None,
        };
        self.states.truncate(MAX_STATES - 1);
        self.states.push_front(state);
        analysis
    }

    /// In how many moves the opponent is proved to win after a pass.
    fn refute_pass(&mut self, position: &Position, nodes: u64) -> Option<u16> {
        let mut passed = position.clone();
        passed.pass();
        let mut search =
            Search::new(Grid::new(&passed), Budget::new(|| 0.0, None, Some(nodes)), &mut self.table);
        let best = search.run(RootOptions::default(), &mut |best| {
            if is_win(best.score) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        is_win(best.score).then(|| moves_to_five(best.score).div_ceil(2) as u16)
    }
}
