//! How deep each move is searched, and which are not searched at all.
//!
//! None of this can produce a false proof: a cut made here returns an ordinary
//! value, and a side that is losing by force has none of its moves skipped.

use crate::engine::board::{Duty, Threat};

/// Depth counts in fractions of a move.
pub(super) const PLY: i32 = 16;

/// The depth that a move uses up. The fewer the choices, the less.
pub(super) const fn cost(duty: Duty) -> i32 {
    match duty {
        Duty::Free => PLY,
        Duty::Defend => PLY * 3 / 4,
        Duty::Block => 0,
    }
}

/// Whether the search gives way to the evaluation. Threats are answered a little past the depth limit.
pub(super) const fn is_leaf(depth: i32, duty: Duty) -> bool {
    match duty {
        Duty::Free => depth <= 0,
        Duty::Defend => depth <= -PLY,
        Duty::Block => false,
    }
}

/// A value this far above beta is not expected to fall below it.
pub(super) const fn futility_margin(depth: i32) -> i32 {
    30 + 50 * depth / PLY
}

/// A value this far below alpha is not expected to reach it, short of a run of fours.
pub(super) const fn razor_margin(depth: i32) -> i32 {
    60 + 40 * depth * depth / (PLY * PLY) + 60 * depth / PLY
}

/// A position that the table has no move for is seldom important.
pub(super) const fn unknown_position_reduction(depth: i32) -> i32 {
    if depth >= 4 * PLY { PLY } else { 0 }
}

/// A move, as pruning sees it.
pub(super) struct Candidate {
    /// How many moves were tried before it.
    pub number: usize,
    /// How far its rank falls short of the best.
    pub shortfall: i32,
    pub threat: Threat,
    pub duty: Duty,
}

impl Candidate {
    /// Whether this move and all after it are too unlikely for the depth that is left.
    pub fn is_too_late(&self, depth: i32) -> bool {
        self.duty == Duty::Free
            && (self.number as i32 >= 2 + depth * (depth + 4 * PLY) / (3 * PLY * PLY)
                || self.shortfall > 150 + 40 * depth / PLY)
    }

    /// How much less deeply to search the move at first.
    pub fn reduction(&self, depth: i32) -> i32 {
        if self.number == 0 || depth < 2 * PLY {
            return 0;
        }
        let late = log2(self.number as i32 + 1) * log2(depth / PLY) / (4 * PLY);
        let unlikely = self.shortfall.min(400) * PLY / 120;
        // A four with nothing to follow mostly pushes bad news over the horizon.
        let idle = if self.threat == Threat::Four { 2 * PLY } else { 0 };
        (late + unlikely + idle).min(depth - PLY)
    }
}

/// The binary logarithm in units of `PLY`, straight between powers of two.
const fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    (whole - 1) * PLY + ((number * PLY) >> whole)
}
