//! A linear value and policy: sums of learned weights, mostly one for each cell's shape.

pub mod features;
mod weights;

use features::MoveFeatures;
pub use weights::{SETS, Weights, fingerprint, set_for};

use super::MAX_VALUE;
use crate::{
    engine::board::{Cell, Grid, Shapes},
    rules::Stone,
};

/// Hundreds of weights add up to one value, so they are kept in finer units.
pub const WEIGHTS_PER_VALUE: i32 = 16;

/// The weights of all the empty cells' shapes, for Black to move and for White.
/// Both sums share one number, so that one addition serves for both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShapeSum(i64);

impl ShapeSum {
    fn new(by_mover: [i16; 2]) -> Self {
        Self(i64::from(by_mover[0]) + (i64::from(by_mover[1]) << 32))
    }

    /// Accounts for a change in one cell's shapes.
    #[inline(always)]
    pub fn replace(&mut self, weights: &Weights, old: Shapes, new: Shapes) {
        for (side, weights) in weights.shapes.iter().enumerate() {
            self.0 += weights[new.of(side).index()].0 - weights[old.of(side).index()].0;
        }
    }

    fn sum_for(self, mover: Stone) -> i32 {
        let black = self.0 as i32;
        if mover == Stone::Black { black } else { ((self.0 - i64::from(black)) >> 32) as i32 }
    }
}

/// How good the position is for the side to move.
#[inline]
pub fn value(grid: &Grid) -> i32 {
    value_given(grid, features::threat_levels(grid))
}

#[inline]
pub(super) fn value_given(grid: &Grid, threat_levels: [usize; 2]) -> i32 {
    let sum = grid.shape_sum().sum_for(grid.turn())
        + grid.weights().get(grid.turn(), features::threat_feature(threat_levels));
    (sum / WEIGHTS_PER_VALUE).clamp(-MAX_VALUE, MAX_VALUE)
}

/// Each empty cell's policy logit: how likely it is to be the best move.
#[inline]
pub fn policy(grid: &Grid) -> impl Fn(Cell) -> i32 {
    let features = MoveFeatures::new(grid);
    let weights = grid.weights();
    let mover = grid.turn();
    #[inline(always)]
    move |cell| features.of(cell).into_iter().map(|feature| weights.get(mover, feature)).sum()
}
