//! How deep each move is searched, and which are not searched at all.
//!
//! None of this can produce a false proof: a cut made here returns an ordinary
//! value, and a side that is losing by force has none of its moves skipped.

use super::{node::Node, ordering::Rank};
use crate::engine::board::{Duty, Threat};

/// Depth counts in fractions of a move.
pub(super) const PLY: i32 = 64;

const THREE_COST: i32 = 41;
const DEFENCE_COST: i32 = 27;
const FOUR_COST: i32 = 54;
/// How far past the depth limit a threat is still answered.
const DEFENCE_GRACE: i32 = 27;

const FUTILITY_BASE: i32 = -13;
const FUTILITY_PER_PLY: i32 = 45;
const FUTILITY_UNDER_THREAT: i32 = 115;
const RAZOR_BASE: i32 = 27;
const RAZOR_PER_PLY: i32 = 71;
const RAZOR_PER_PLY_SQUARED: i32 = 41;
const UNKNOWN_REDUCTION: i32 = 41;

/// In sixteenths of a move.
const COUNT_BASE: i32 = 32;
const COUNT_PER_PLY: i32 = 32;
const COUNT_PER_PLY_SQUARED: i32 = 5;
const SURPRISE_BASE: i32 = 153;
const SURPRISE_PER_PLY: i32 = 45;
const SURPRISE_UNDER_THREAT: i32 = 34;
/// The rest of these are in 64ths.
const SURPRISE_PER_DEFICIT: i32 = 4;
const REDUCTION_BASE: i32 = -13;
const REDUCTION_PER_SHORTFALL: i32 = 58;
const REDUCTION_PER_SHORTFALL_PLY: i32 = 9;
const REDUCTION_PER_SPREAD: i32 = 0;
const REDUCTION_PER_LATENESS: i32 = 12;
const REDUCTION_PER_DEFICIT: i32 = 0;
const REDUCTION_IDLE_FOUR: i32 = 51;
const REDUCTION_PRINCIPAL: i32 = 46;
const REDUCTION_UNDER_THREAT: i32 = -14;
const REDUCTION_EXPECTED_CUT: i32 = 9;
const REDUCTION_FLOOR: i32 = 4;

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
    FUTILITY_BASE + FUTILITY_PER_PLY * depth / PLY + FUTILITY_UNDER_THREAT * i32::from(duty == Duty::Defend)
}

/// A value this far below alpha is not expected to reach it, short of a run of fours.
pub(super) const fn razor_margin(depth: i32) -> i32 {
    RAZOR_BASE + (RAZOR_PER_PLY + RAZOR_PER_PLY_SQUARED * depth / PLY) * depth / PLY
}

/// A position that the table has no move for is seldom important.
pub(super) const fn unknown_position_reduction(depth: i32) -> i32 {
    if depth >= 4 * PLY { UNKNOWN_REDUCTION } else { 0 }
}

/// A move, as pruning sees it.
pub(super) struct Candidate {
    /// How many moves were tried before it.
    pub number: usize,
    pub rank: Rank,
    pub threat: Threat,
    pub duty: Duty,
    /// How far the position's value lies below alpha.
    pub deficit: i32,
}

impl Candidate {
    /// The depth that the move uses up. The fewer the choices, the less.
    pub fn cost(&self) -> i32 {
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
        let count = COUNT_BASE + (COUNT_PER_PLY + COUNT_PER_PLY_SQUARED * depth / PLY) * depth / PLY;
        let surprise =
            SURPRISE_BASE + (SURPRISE_PER_PLY * depth - SURPRISE_PER_DEFICIT * self.deficit()) / 64;
        let is_surprising = |allowance| self.rank.shortfall + self.rank.spread > surprise + allowance;
        match self.duty {
            Duty::Free => 16 * self.number as i32 >= count || is_surprising(0),
            Duty::Defend => is_surprising(SURPRISE_UNDER_THREAT),
            Duty::Block => false,
        }
    }

    /// How much less deeply to search the move at first.
    pub fn reduction(&self, node: Node) -> i32 {
        let most = node.depth - self.cost() - REDUCTION_FLOOR + PLY;
        if self.number == 0 || node.depth < 2 * PLY || most <= 0 {
            return 0;
        }
        let (plies, shortfall) = (log2(node.depth / PLY), self.rank.shortfall.min(500));
        let graded = (REDUCTION_PER_SHORTFALL + REDUCTION_PER_SHORTFALL_PLY * (plies - 2 * PLY) / (4 * PLY))
            * shortfall
            + REDUCTION_PER_SPREAD * self.rank.spread
            + REDUCTION_PER_LATENESS * log2(self.number as i32 + 1) * plies / PLY
            + REDUCTION_PER_DEFICIT * self.deficit();
        // A four with nothing to follow mostly pushes bad news over the horizon.
        let fixed = REDUCTION_BASE
            + REDUCTION_IDLE_FOUR * i32::from(self.threat == Threat::Four)
            + REDUCTION_UNDER_THREAT * i32::from(self.duty == Duty::Defend)
            + REDUCTION_EXPECTED_CUT * i32::from(node.expects_cut)
            - REDUCTION_PRINCIPAL * i32::from(node.is_principal());
        (graded / 64 + fixed).clamp(0, most)
    }

    fn deficit(&self) -> i32 {
        self.deficit.clamp(-200, 500)
    }
}

/// The binary logarithm in units of `PLY`, straight between powers of two.
pub(super) const fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    (whole - 1) * PLY + ((number * PLY) >> whole)
}
