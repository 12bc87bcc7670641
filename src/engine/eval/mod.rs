//! How good a position is, and how promising a move: sums of learned weights.
//!
//! The rest of the engine knows only [`value`], [`promises`] and the running [`Tally`].

pub mod features;
mod weights;

use features::MoveFeatures;
pub use weights::{SETS, Weights, set_for};

use super::board::{Cell, Grid, Shape};

/// No value lies beyond this, either way.
pub const MAX_VALUE: i32 = 4000;
/// A value this much higher multiplies the odds of winning by e.
pub const VALUE_SCALE: i32 = 200;
/// Hundreds of weights add up to one value, so they are kept in finer units.
pub const WEIGHTS_PER_VALUE: i32 = 16;
/// A promise this much higher multiplies a move's odds of being the best by e.
pub const PROMISE_SCALE: i32 = 64;

/// The weights of all the empty cells' shapes, for Black to move and for White.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([i32; 2]);

impl Tally {
    /// Accounts for a change in one cell's shape for one colour.
    #[inline(always)]
    pub fn replace(&mut self, weights: &Weights, side: usize, old: Shape, new: Shape) {
        let (old, new) = (weights.shapes[side][old.index()], weights.shapes[side][new.index()]);
        for mover in 0..2 {
            self.0[mover] += i32::from(new[mover]) - i32::from(old[mover]);
        }
    }
}

/// How good the position is for the side to move.
#[inline]
pub fn value(grid: &Grid) -> i32 {
    let sum =
        grid.tally().0[grid.turn() as usize] + grid.weights().get(grid.turn(), features::standoff(grid));
    (sum / WEIGHTS_PER_VALUE).clamp(-MAX_VALUE, MAX_VALUE)
}

/// How likely each empty cell is to be the best move.
#[inline]
pub fn promises(grid: &Grid) -> impl Fn(Cell) -> i32 {
    let (features, weights, mover) = (MoveFeatures::new(grid), grid.weights(), grid.turn());
    move |cell| features.of(cell).into_iter().map(|feature| weights.get(mover, feature)).sum()
}
