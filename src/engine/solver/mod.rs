//! Proves a victory by continuous fours (VCF) or by continuous threats (VCT).
//!
//! | Where | What |
//! | --- | --- |
//! | `vcf.rs` | VCF, by depth-first search |
//! | `dfpn.rs` | Depth-first proof-number search (df-pn), for VCT |
//! | `vct.rs`, `defences.rs` | Its moves: the attacker's threats, and the replies that stop them |
//! | `guess.rs` | Its first guess at each move, from the evaluation and from earlier proofs |
//! | `proof.rs` | The proof tree |
//! | `defence_map.rs` | Which of the defender's moves hold |

mod defence_map;
mod defences;
mod dfpn;
mod guess;
mod proof;
mod vcf;
mod vct;

use std::{collections::HashMap, rc::Rc, time::Duration};

pub use defence_map::{Defences, Fate, MappedPoint};
use dfpn::{DfpnNode, ProofNumbers, Status, Task};
use guess::Plan;
pub use proof::Proof;
pub(super) use proof::naturalness;
use serde::{Deserialize, Serialize};
use vcf::Fours;
use vct::Width;

use super::{
    Engine,
    board::{Cell, Grid},
    eval::Evaluator,
    search::Budget,
};
use crate::rules::{Error, Point, Position};

/// The nodes for a first look for a win in three.
const FORK_NODES: u64 = 2_000;
/// The nodes that are spent on looking for a shorter win than the first it finds.
const SHORTEN_NODES: u64 = 20_000;
const MAX_VCF_FAILURES: u64 = 1 << 19;
const MAX_WON_PLANS: u64 = 1 << 15;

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
    evaluator: Evaluator,
    budget: Budget,
    /// The node count at which the present part of the work must stop.
    ceiling: u64,
    /// Df-pn's transposition table. Each node comes with the work that it took.
    table: HashMap<u64, (DfpnNode, u64)>,
    /// The keys of positions with no VCF.
    vcf_failures: Vec<u64>,
    /// The keys of attacks that have won.
    won_plans: Vec<u64>,
}

impl Solver {
    pub fn new(grid: Grid, budget: Budget) -> Self {
        let slots =
            |most| vec![0; budget.max_nodes().unwrap_or(most).clamp(1, most).next_power_of_two() as usize];
        let evaluator = Evaluator::fastest(&grid, budget.allows_network());
        Self {
            grid,
            evaluator,
            ceiling: u64::MAX,
            table: HashMap::new(),
            vcf_failures: slots(MAX_VCF_FAILURES),
            won_plans: slots(MAX_WON_PLANS),
            budget,
        }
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
        self.prove(Width::Likely, attacking, Moves(moves))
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
        self.evaluator.play(&mut self.grid, cell);
        let result = look(self);
        self.evaluator.undo(&mut self.grid);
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
        let fork = self.within(FORK_NODES, |solver| solver.short_win(attacking, 3));
        match fork.or_else(|_| self.prove(Width::Likely, attacking, Moves::ANY)) {
            Err(Verdict::None) => self.prove(Width::All, attacking, Moves::ANY),
            result => result,
        }
    }

    fn prove(&mut self, width: Width, attacking: bool, moves: Moves) -> ProofResult {
        match self.dfpn(Task { attacking, width, moves, plan: Plan::new(moves) }, ProofNumbers::UNBOUNDED) {
            Status::Won(proof) => Ok(proof),
            Status::Failed => Err(Verdict::None),
            Status::Open(_) => Err(Verdict::Unknown),
        }
    }
}
