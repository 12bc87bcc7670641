//! How deep each move is searched, and which are not searched at all.
//!
//! None of this can produce a false proof: a cut made here returns an ordinary
//! value, and a side that is losing by force has none of its moves skipped.
//! The constants were tuned together, by self-play.

use super::{node::Node, surprise::Surprise};
use crate::engine::{
    board::{Duty, Threat},
    eval::PROMISE_SCALE,
};

/// Depth counts in fractions of a move.
pub(super) const PLY: i32 = 64;

/// How far past the depth limit a threat is still answered.
const DEFENCE_GRACE: i32 = 28;

/// Whether the search gives way to the evaluation.
pub(super) const fn is_leaf(depth: i32, duty: Duty) -> bool {
    match duty {
        Duty::Free => depth <= 0,
        Duty::Defend => depth <= -DEFENCE_GRACE,
        Duty::Block => false,
    }
}

/// A value this far above beta is not expected to fall below it.
pub(super) fn futility_margin(depth: i32, duty: Duty) -> i32 {
    const FUTILITY_FREE: i32 = -13;
    const FUTILITY_UNDER_THREAT: i32 = 103;
    const FUTILITY_PER_PLY: i32 = 47;
    let base = if duty == Duty::Free { FUTILITY_FREE } else { FUTILITY_UNDER_THREAT };
    (base + FUTILITY_PER_PLY * depth / PLY).max(0)
}

/// A value this far below alpha is not expected to reach it, short of a run of fours.
pub(super) const fn razor_margin(depth: i32) -> i32 {
    const RAZOR_BASE: i32 = 36;
    const RAZOR_PER_PLY: i32 = 76;
    const RAZOR_PER_PLY_SQUARED: i32 = 41;
    RAZOR_BASE + (RAZOR_PER_PLY + RAZOR_PER_PLY_SQUARED * depth / PLY) * depth / PLY
}

/// A position that the table has no move for is seldom important.
pub(super) const fn unknown_position_reduction(depth: i32) -> i32 {
    const UNKNOWN_REDUCTION: i32 = 42;
    if depth >= 4 * PLY { UNKNOWN_REDUCTION } else { 0 }
}

/// A move, as pruning sees it.
pub(super) struct Candidate {
    /// How many moves were tried before it.
    pub number: usize,
    pub surprise: Surprise,
    pub threat: Threat,
    pub duty: Duty,
}

impl Candidate {
    /// The depth that the move uses up. Forcing lines branch less, so they are followed further.
    pub fn cost(&self) -> i32 {
        const FOUR_COST: i32 = 53;
        const DEFENCE_COST: i32 = 28;
        const THREE_COST: i32 = 42;
        match self.duty {
            Duty::Block => 0,
            _ if self.threat >= Threat::Four => FOUR_COST,
            Duty::Defend => DEFENCE_COST,
            Duty::Free if self.threat >= Threat::Three => THREE_COST,
            Duty::Free => PLY,
        }
    }

    /// Whether this move and all after it are too unlikely for the depth that is left.
    pub fn is_too_late(&self, depth: i32) -> bool {
        // In sixteenths of a move.
        const COUNT_BASE: i32 = 34;
        const COUNT_PER_PLY: i32 = 32;
        const COUNT_PER_PLY_SQUARED: i32 = 5;
        // In units of promise.
        const SURPRISE_FREE: i32 = 150;
        const SURPRISE_UNDER_THREAT: i32 = 179;
        const SURPRISE_PER_PLY: i32 = 46;
        let count = COUNT_BASE + (COUNT_PER_PLY + COUNT_PER_PLY_SQUARED * depth / PLY) * depth / PLY;
        let surprise = self.surprise.shortfall + self.surprise.spread - SURPRISE_PER_PLY * depth / PLY;
        match self.duty {
            Duty::Free => 16 * self.number as i32 >= count || surprise > SURPRISE_FREE,
            Duty::Defend => surprise > SURPRISE_UNDER_THREAT,
            Duty::Block => false,
        }
    }

    /// How much less deeply to search the move at first.
    pub fn reduction(&self, node: Node) -> i32 {
        // Depth for each `PROMISE_SCALE` of shortfall, and more for each doubling of the depth left.
        const REDUCTION_PER_SHORTFALL: i32 = 52;
        const REDUCTION_PER_SHORTFALL_DEEP: i32 = 3;
        const REDUCTION_PER_LATENESS: i32 = 14;
        const RELIEF_FREE: i32 = 12;
        const RELIEF_UNDER_THREAT: i32 = 32;
        const RELIEF_PRINCIPAL: i32 = 48;
        // A four with nothing to follow mostly pushes bad news over the horizon.
        const REDUCTION_IDLE_FOUR: i32 = 55;
        if self.number == 0 || node.depth < 2 * PLY {
            return 0;
        }
        let doublings = log2(node.depth / PLY);
        let slope = REDUCTION_PER_SHORTFALL + REDUCTION_PER_SHORTFALL_DEEP * doublings / PLY;
        let unlikely = slope * self.surprise.shortfall.min(500) / PROMISE_SCALE;
        let late = REDUCTION_PER_LATENESS * log2(self.number as i32 + 1) * doublings / (PLY * PLY);
        let idle = REDUCTION_IDLE_FOUR * i32::from(self.threat == Threat::Four);
        let relief = if self.duty == Duty::Free { RELIEF_FREE } else { RELIEF_UNDER_THREAT }
            + RELIEF_PRINCIPAL * i32::from(node.is_principal());
        (unlikely + late + idle - relief).clamp(0, node.depth)
    }
}

/// The binary logarithm in units of `PLY`, straight between powers of two.
const fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    (whole - 1) * PLY + ((number * PLY) >> whole)
}
