//! Depth-first proof-number search (df-pn): always work on the move that looks cheapest to settle.

use std::rc::Rc;

use super::{Moves, Proof, Solver, proof::Branch, vct::Width};
use crate::engine::{board::Cell, random::scramble};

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
}

impl Task {
    const fn next(self) -> Self {
        let moves = if self.attacking { self.moves.less_one() } else { self.moves };
        Self { attacking: !self.attacking, moves, ..self }
    }

    const fn salt(self) -> u64 {
        scramble(!((self.width as u64) << 17 | (self.attacking as u64) << 16 | self.moves.salt()))
    }
}

/// A player's proof and disproof numbers (φ and δ): how much work it looks to be to show that they get their way, and
/// to show that they do not.
#[derive(Clone, Copy)]
pub(super) struct ProofNumbers {
    proof: u32,
    disproof: u32,
}

impl ProofNumbers {
    pub const UNBOUNDED: Self = Self { proof: u32::MAX, disproof: u32::MAX };

    const fn for_opponent(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof }
    }
}

/// A move that is not settled yet, with the numbers for the player who makes it.
pub(super) struct Edge {
    pub cell: Cell,
    numbers: ProofNumbers,
}

impl Edge {
    pub const fn new(cell: Cell, cost: u32) -> Self {
        Self { cell, numbers: ProofNumbers { proof: cost, disproof: 1 } }
    }
}

/// What is known of a position. Won and failed are always the attacker's.
pub(super) enum DfpnNode {
    Won(Rc<Proof>),
    Failed,
    Open { edges: Vec<Edge>, refuted: Vec<Branch> },
}

impl DfpnNode {
    pub fn open(mut edges: Vec<Edge>, refuted: Vec<Branch>) -> Self {
        edges.shrink_to_fit();
        Self::Open { edges, refuted }
    }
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
                let node = if task.attacking { self.attacks(task) } else { self.replies(task) };
                if self.is_spent() {
                    return Status::Open(ProofNumbers { proof: 1, disproof: 1 });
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
                proof: bounds.proof.min(runner_up.saturating_add(1 + runner_up / 4)),
                disproof: (bounds.disproof - numbers.disproof).saturating_add(own.disproof),
            };
            match self.after(cell, |solver| solver.dfpn(task.next(), bounds.for_opponent())) {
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
    let disproof =
        edges.iter().map(|edge| edge.numbers.disproof).fold(0, u32::saturating_add).min(MAX_NUMBER);
    Some((best, ProofNumbers { proof: edge.numbers.proof, disproof }, runner_up))
}
