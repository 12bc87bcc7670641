//! Proves a victory by continuous fours (VCF) or by continuous threats (VCT).
//!
//! | Where | What |
//! | --- | --- |
//! | `vcf.rs` | VCF, by depth-first search |
//! | `dfpn.rs` | Depth-first proof-number search (df-pn), for VCT |
//! | `vct.rs`, `defences.rs` | Its moves: the attacker's threats, and the replies that stop them |
//! | `proof.rs` | The proof tree |
//! | `defence_map.rs` | Which of the defender's moves hold |

mod defence_map;
mod defences;
mod dfpn;
mod proof;
mod vcf;
mod vct;

use std::{collections::HashMap, rc::Rc, time::Duration};

pub use defence_map::{Defences, Fate, MappedPoint};
use dfpn::{DfpnNode, ProofNumbers, Status, Task};
pub use proof::Proof;
use serde::{Deserialize, Serialize};
use vcf::Fours;
use vct::Width;

use super::{
    Engine,
    board::{Cell, Grid},
    search::Budget,
};
use crate::rules::{Error, Point, Position};

/// The nodes for each width's first turn. Each round doubles them.
const FIRST_TURN: u64 = 2_000;
/// The nodes that are spent on looking for a shorter win than the first it finds.
const SHORTEN_NODES: u64 = 20_000;
const MAX_VCF_FAILURES: u64 = 1 << 19;

/// Which moves a forced win may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum WinKind {
    /// Continuous fours.
    Vcf,
    /// Continuous threats: fours, and moves after which a pass would lose to continuous fours.
    Vct,
}

/// What a search for a forced win came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The side to move wins against every defence.
    Win,
    /// There is no win of the kind asked for.
    None,
    /// Time ran out.
    Unknown,
}

/// The answer of [`Engine::solve`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solution {
    /// Whether there is a win.
    pub result: Verdict,
    /// For a win, both sides' moves up to the five; otherwise empty.
    pub line: Vec<Point>,
}

impl Engine {
    /// Looks for a forced win for the side to move.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use gomoku::{engine::{Engine, Verdict, WinKind}, rules::{Game, Setup}};
    /// let game = Game::from_notation(Setup::default(), "h8 a1 i8 a3 j8 a5")?;
    /// let solution = Engine::new().solve(game.position(), WinKind::Vcf, Duration::from_secs(10))?;
    /// assert_eq!((solution.result, solution.line.len()), (Verdict::Win, 3));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`] if either side has already won.
    pub fn solve(&mut self, position: &Position, kind: WinKind, time: Duration) -> Result<Solution, Error> {
        let mut solver = self.solver(position, time)?;
        Ok(match solver.shortened_win(kind) {
            Ok(proof) => {
                let line = proof.line(&solver.grid).into_iter().map(Cell::point).collect();
                Solution { result: Verdict::Win, line }
            }
            Err(result) => Solution { result, line: Vec::new() },
        })
    }

    pub(super) fn solver(&self, position: &Position, time: Duration) -> Result<Solver, Error> {
        let budget = Budget::new(self.clock, Some(time.as_secs_f64() * 1000.0), None);
        Ok(Solver::new(live_grid(position)?, budget))
    }
}

/// The grid for a position that nobody has won yet.
pub(super) fn live_grid(position: &Position) -> Result<Grid, Error> {
    match position.outcome().and_then(|outcome| outcome.winner) {
        Some(_) => Err(Error::GameOver),
        None => Ok(Grid::new(position)),
    }
}

/// How many more moves the attacker may make, the five included.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Moves(u16);

impl Moves {
    const ANY: Self = Self(u16::MAX);

    const fn allows(self, moves: u16) -> bool {
        self.0 >= moves
    }

    const fn less_one(self) -> Self {
        if self.0 == Self::ANY.0 { self } else { Self(self.0 - 1) }
    }

    const fn salt(self) -> u64 {
        self.0 as u64
    }
}

/// A proof, or why there is none.
pub type ProofResult = Result<Rc<Proof>, Verdict>;

/// Searches from one position. What it learns serves its later searches.
pub struct Solver {
    grid: Grid,
    budget: Budget,
    /// The node count at which the present part of the work must stop.
    ceiling: u64,
    /// Df-pn's transposition table. Each node comes with the work that it took.
    table: HashMap<u64, (DfpnNode, u64)>,
    /// The keys of positions with no VCF.
    vcf_failures: Vec<u64>,
}

impl Solver {
    pub fn new(grid: Grid, budget: Budget) -> Self {
        let slots = budget.max_nodes().unwrap_or(u64::MAX).clamp(1, MAX_VCF_FAILURES);
        Self { grid, budget, ceiling: u64::MAX, table: HashMap::new(), vcf_failures: vec![0; slots as usize] }
    }

    pub const fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    /// A win for the side to move.
    pub fn win(&mut self, kind: WinKind) -> ProofResult {
        match kind {
            WinKind::Vcf => self.vcf(Moves::ANY),
            WinKind::Vct => self.vct(true),
        }
    }

    /// The same, made as short as a little more work can make it.
    pub fn shortened_win(&mut self, kind: WinKind) -> ProofResult {
        let proof = self.win(kind)?;
        Ok(self.within(SHORTEN_NODES, |solver| solver.shorten(kind, proof)))
    }

    /// A win by likely threats in at most `moves`: for the side to move if it is `attacking`, else for the other.
    pub fn short_win(&mut self, attacking: bool, moves: u16) -> ProofResult {
        self.interleave(&[Width::Threes, Width::Likely], attacking, Moves(moves))
    }

    /// A win by threats for the side that has just moved.
    pub fn loss(&mut self) -> ProofResult {
        self.vct(false)
    }

    /// The shortest win for the side to move that the budget lets it find, given one.
    pub fn shorten(&mut self, kind: WinKind, mut proof: Rc<Proof>) -> Rc<Proof> {
        while proof.moves > 2 {
            let moves = Moves(proof.moves - 1);
            let shorter = match kind {
                WinKind::Vcf => self.vcf(moves),
                WinKind::Vct => self.short_win(true, moves.0),
            };
            let Ok(shorter) = shorter else { break };
            proof = shorter;
        }
        proof
    }

    /// Looks at the position after a move.
    #[inline]
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.budget.spend();
        self.grid.play(cell);
        let result = look(self);
        self.grid.undo();
        result
    }

    /// Does some work with at most this many of the budget's nodes.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.ceiling;
        self.ceiling = outer.min(self.nodes().saturating_add(nodes));
        let result = work(self);
        self.ceiling = outer;
        result
    }

    const fn is_spent(&self) -> bool {
        self.budget.is_spent() || self.budget.nodes() >= self.ceiling
    }

    fn vcf(&mut self, moves: Moves) -> ProofResult {
        let proof = self.find_vcf(Fours::LINKED, moves).or_else(|| self.find_vcf(Fours::All, moves));
        proof.ok_or(if self.is_spent() { Verdict::Unknown } else { Verdict::None })
    }

    fn vct(&mut self, attacking: bool) -> ProofResult {
        // With no limit on its length, a search can chase threats for long and overlook a plain fork.
        let short =
            self.within(FIRST_TURN, |solver| solver.interleave(&[Width::Threes], attacking, Moves(3)));
        match short.or_else(|_| self.interleave(&[Width::Threes, Width::Likely], attacking, Moves::ANY)) {
            Err(Verdict::None) => self.interleave(&[Width::All], attacking, Moves::ANY),
            result => result,
        }
    }

    /// Shares the budget between searches of these widths, until one wins or all have failed.
    fn interleave(&mut self, widths: &[Width], attacking: bool, moves: Moves) -> ProofResult {
        let mut widths = widths.to_vec();
        let mut turn = FIRST_TURN;
        while !widths.is_empty() {
            if self.is_spent() {
                return Err(Verdict::Unknown);
            }
            for width in widths.clone() {
                let task = Task { attacking, width, moves };
                match self.within(turn, |solver| solver.dfpn(task, ProofNumbers::UNBOUNDED)) {
                    Status::Won(proof) => return Ok(proof),
                    Status::Failed => widths.retain(|&other| other != width),
                    Status::Open(_) => {}
                }
            }
            turn = turn.saturating_mul(2);
        }
        Err(Verdict::None)
    }
}
