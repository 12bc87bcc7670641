//! Depth-first proof-number search (df-pn): always work on the move that looks cheapest to settle.

use std::rc::Rc;

use super::{Moves, Plan, Proof, Solver, proof::Branch, vct::Width};
use crate::engine::{
    board::{Cell, Grid},
    random::scramble,
};

/// Keeps the solver within about 25 MB.
const MAX_ENTRIES: usize = 56_000;

/// Transpositions are counted many times over, so sums can grow this large. They must stay below any open bound.
const MAX_NUMBER: u32 = 1 << 30;

/// What is asked of a position.
#[derive(Clone, Copy)]
pub(super) struct Task {
    /// Whether the side to move is the attacker.
    pub attacking: bool,
    pub width: Width,
    pub moves: Moves,
    pub plan: Plan,
}

impl Task {
    fn after(self, grid: &Grid, cell: Cell) -> Self {
        let moves = if self.attacking { self.moves.less_one() } else { self.moves };
        Self { attacking: !self.attacking, moves, plan: self.plan.after(grid, cell, self.attacking), ..self }
    }

    const fn salt(self) -> u64 {
        scramble(!((self.width as u64) << 17 | (self.attacking as u64) << 16 | self.moves.salt()))
    }
}

/// A player's proof and disproof numbers (φ and δ): how much work it looks to be to show that they get their way, and
/// to show that they do not.
#[derive(Clone, Copy)]
pub(super) struct ProofNumbers {
    pub proof: u32,
    pub disproof: u32,
}

impl ProofNumbers {
    pub const UNBOUNDED: Self = Self { proof: u32::MAX, disproof: u32::MAX };

    pub const LEAST: Self = Self { proof: 1, disproof: 1 };

    pub const fn for_opponent(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof }
    }
}

/// A move that is not settled yet, with the numbers for the player who makes it.
pub(super) struct Edge {
    pub cell: Cell,
    pub numbers: ProofNumbers,
}

/// What is known of a position. Won and failed are always the attacker's.
pub(super) enum DfpnNode {
    Won(Rc<Proof>),
    Failed,
    Open { edges: Vec<Edge>, refuted: Vec<Branch> },
}

/// How a visit to a position ended.
pub(super) enum Status {
    Won(Rc<Proof>),
    Failed,
    Open(ProofNumbers),
}

impl Solver {
    /// Works on the position until it is settled, a number reaches its threshold, or the budget is spent.
    pub(super) fn dfpn(&mut self, task: Task, bounds: ProofNumbers) -> Status {
        let key = self.grid.key() ^ task.salt();
        let started = self.budget.nodes();
        let (mut node, work) = match self.table.remove(&key) {
            Some(known) => known,
            None => {
                let node = self.expand(task);
                if self.is_spent() {
                    return Status::Open(ProofNumbers::LEAST);
                }
                (node, 0)
            }
        };
        let status = loop {
            match &mut node {
                DfpnNode::Won(proof) => break Status::Won(proof.clone()),
                DfpnNode::Failed => break Status::Failed,
                DfpnNode::Open { edges, refuted } => match self.search_children(task, bounds, edges, refuted)
                {
                    Status::Won(proof) => node = DfpnNode::Won(proof),
                    Status::Failed => node = DfpnNode::Failed,
                    open => break open,
                },
            }
        };
        if !task.attacking && matches!(status, Status::Won(_)) {
            self.note_won(task.plan);
        }
        self.store(key, node, work + self.budget.nodes() - started);
        status
    }

    fn search_children(
        &mut self,
        task: Task,
        bounds: ProofNumbers,
        edges: &mut Vec<Edge>,
        refuted: &mut Vec<Branch>,
    ) -> Status {
        while let Some((best, numbers, runner_up)) = select_child(edges) {
            if numbers.proof >= bounds.proof || numbers.disproof >= bounds.disproof || self.is_spent() {
                return Status::Open(numbers);
            }
            let Edge { cell, numbers: own } = edges[best];
            // The 1+ε trick: staying a little past the runner-up saves much going back and forth.
            let bounds = ProofNumbers {
                proof: bounds.proof.min(runner_up.saturating_add(1 + runner_up / 3)),
                disproof: (bounds.disproof - numbers.disproof).saturating_add(own.disproof),
            };
            let next = task.after(&self.grid, cell);
            match self.after(cell, |solver| solver.dfpn(next, bounds.for_opponent())) {
                Status::Open(numbers) => edges[best].numbers = numbers.for_opponent(),
                Status::Won(then) if task.attacking => return Status::Won(Proof::attack(cell, then)),
                Status::Failed if !task.attacking => return Status::Failed,
                Status::Won(then) => refuted.push((edges.remove(best).cell, then)),
                Status::Failed => drop(edges.remove(best)),
            }
        }
        if task.attacking { Status::Failed } else { Status::Won(Proof::defence(std::mem::take(refuted))) }
    }

    /// When the table is full, the half that took the least work makes room.
    fn store(&mut self, key: u64, node: DfpnNode, work: u64) {
        if self.table.len() >= MAX_ENTRIES {
            let mut works: Vec<_> = self.table.values().map(|&(_, work)| work).collect();
            let median = *works.select_nth_unstable(MAX_ENTRIES / 2).1;
            self.table.retain(|_, &mut (_, work)| work > median);
        }
        self.table.insert(key, (node, work));
    }
}

/// The most-proving edge, the numbers of the whole position, and the next best edge's proof number.
fn select_child(edges: &[Edge]) -> Option<(usize, ProofNumbers, u32)> {
    let (best, edge) = edges.iter().enumerate().min_by_key(|(_, edge)| edge.numbers.proof)?;
    let others = edges.iter().enumerate().filter(|&(index, _)| index != best);
    let runner_up = others.map(|(_, edge)| edge.numbers.proof).min().unwrap_or(u32::MAX);
    // Moves share much of their work through transpositions, so all but the hardest count half.
    let disproofs = edges.iter().map(|edge| edge.numbers.disproof);
    let disproof = (disproofs.clone().fold(disproofs.max()?, u32::saturating_add) / 2).min(MAX_NUMBER);
    Some((best, ProofNumbers { proof: edge.numbers.proof, disproof }, runner_up))
}
