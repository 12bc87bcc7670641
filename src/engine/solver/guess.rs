//! Each move's first proof and disproof numbers, as in df-pn+. They follow from its *promise*: a guess at the value for
//! the attacker. They only steer the search, so a wrong guess costs time and nothing else.

use super::{
    Moves, Solver,
    dfpn::{Edge, ProofNumbers, Task},
};
use crate::engine::{
    board::{Cell, CellSet, Duty, Grid, Threat},
    eval::StaticEval,
    random::scramble,
};

/// The promise at which a win by threats looks as easy to prove as to disprove.
const EVEN: i32 = 600;
/// This much promise halves a proof number, and this much doubles a disproof number.
const DOUBLING: [i32; 2] = [186, 140];
/// An attack's logit counts as no further below the best than this, since the move that wins is often a surprise.
const MAX_SURPRISE: i32 = 450;
/// What each attack so far takes from the promise, since a good position may still hold no forced win.
const ATTACK_COST: i32 = 30;
/// What a quiet move takes, since most are no threat.
const QUIET_COST: i32 = 240;
/// What a plan adds by having won before, for each of its [keys](Plan::keys).
const PRECEDENT: [i32; 3] = [600, 400, 200];
/// How many nodes take as long as the network does: for a defender's few moves, and for an attacker's many.
const NETWORK_NODES: [usize; 2] = [6, 20];

/// The moves that led to a position, less the defender's fours and their blocks, which seldom change how it is won.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    attacks: u64,
    replies: u64,
    last_reply: u64,
    length: i32,
}

impl Plan {
    pub const fn new(moves: Moves) -> Self {
        Self { attacks: scramble(!moves.salt()), replies: 1, last_reply: 2, length: 0 }
    }

    pub fn after(self, grid: &Grid, cell: Cell, attacking: bool) -> Self {
        let key = scramble(2 * cell.index() as u64 + u64::from(attacking));
        if attacking && grid.duty() != Duty::Block {
            Self { attacks: self.attacks ^ key, length: self.length + 1, ..self }
        } else if !attacking && grid.threat(cell, grid.turn()) < Threat::Four {
            Self { replies: self.replies ^ key, last_reply: key, ..self }
        } else {
            self
        }
    }

    /// The same attacks: against the same replies, against the same last reply, and against any.
    const fn keys(self) -> [u64; 3] {
        [self.attacks ^ self.replies, self.attacks ^ self.last_reply, self.attacks]
    }
}

impl Solver {
    /// The policy's favourite has the position's promise. Each other move is the worse for its player, the less likely it is.
    pub(super) fn guess_moves(&mut self, task: Task, cells: &CellSet) -> Vec<Edge> {
        if self.grid.duty() == Duty::Block || cells.is_empty() {
            return cells.iter().map(|cell| Edge { cell, numbers: ProofNumbers::LEAST }).collect();
        }
        (0..NETWORK_NODES[usize::from(task.attacking)]).for_each(|_| self.budget.spend());
        let promise = self.promise(task);
        let mut logits = Vec::new();
        self.evaluator.policy(&self.grid, cells, |cell, logit| logits.push((cell, logit)));
        let best = logits.iter().map(|&(_, logit)| logit).max().unwrap_or(0);
        let edge = |&(cell, logit): &(Cell, i32)| {
            if !task.attacking {
                return Edge { cell, numbers: numbers(promise + 2 * (best - logit)).for_opponent() };
            }
            let doubt = (best - logit).min(MAX_SURPRISE) * 3 / 2;
            let is_quiet = self.grid.threat(cell, self.grid.turn()) < Threat::Three;
            let precedent = self.precedent(task.plan.after(&self.grid, cell, true));
            Edge { cell, numbers: numbers(promise - doubt - QUIET_COST * i32::from(is_quiet) + precedent) }
        };
        logits.iter().map(edge).collect()
    }

    /// Notes that the defender, who is to move, has lost to this plan.
    pub(super) fn note_won(&mut self, plan: Plan) {
        for key in plan.keys() {
            let slot = key as usize & (self.won_plans.len() - 1);
            self.won_plans[slot] = key;
        }
    }

    fn precedent(&self, plan: Plan) -> i32 {
        let has_won = |key: u64| self.won_plans[key as usize & (self.won_plans.len() - 1)] == key;
        plan.keys().into_iter().position(has_won).map_or(0, |at| PRECEDENT[at])
    }

    fn promise(&mut self, task: Task) -> i32 {
        let StaticEval { value, uncertainty } = self.evaluator.evaluate(&self.grid);
        let value = if task.attacking { value } else { self.precedent(task.plan) - value };
        // A sharp position hides more wins than a calm one of the same value.
        value + uncertainty / 2 - task.plan.length * ATTACK_COST
    }
}

/// The attacker's numbers. They are whole, as all else here is, so that every machine finds the same proof.
fn numbers(promise: i32) -> ProofNumbers {
    // About 256, doubled for each 64 of the power, up to two to the `most`.
    let grown = |power: i32, most: i32| {
        let power = (8 * 64 + power).clamp(0, most * 64) as u32;
        ((64 + power % 64) << (power / 64)) >> 6
    };
    let [easier, harder] = DOUBLING.map(|step| (promise - EVEN) * 64 / step);
    ProofNumbers { proof: 8 + grown(-easier, 18), disproof: 4 + grown(harder, 14) }
}
