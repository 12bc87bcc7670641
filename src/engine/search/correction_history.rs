//! Correction history. The evaluation misjudges a shape wherever it meets it, so the search remembers by how much.
//!
//! A decided score, or that of a forced block, says nothing of the evaluation, and must not be noted.

use super::pruning::PLY;
use crate::engine::board::Grid;

const SLOTS: usize = 1 << 11;
/// Errors are kept in finer units, so that small steps add up.
const GRAIN: i32 = 32;
const MAX_ERROR: i32 = 256;

/// By side to move and the fours that both sides have on offer: how far above the value the scores have been of late.
pub struct CorrectionHistory(Box<[[i16; SLOTS]; 2]>);

impl Default for CorrectionHistory {
    fn default() -> Self {
        Self(Box::new([[0; SLOTS]; 2]))
    }
}

impl CorrectionHistory {
    #[inline]
    pub fn error(&self, grid: &Grid) -> i32 {
        i32::from(self.0[grid.turn() as usize][usize::from(grid.fours_key()) % SLOTS]) / GRAIN
    }

    /// A deeper search counts for more.
    pub fn note(&mut self, grid: &Grid, depth: i32, error: i32) {
        let mean = &mut self.0[grid.turn() as usize][usize::from(grid.fours_key()) % SLOTS];
        let delta = error.clamp(-MAX_ERROR, MAX_ERROR) * GRAIN - i32::from(*mean);
        *mean += (delta * (depth + PLY).clamp(PLY, 8 * PLY) / (32 * PLY)) as i16;
    }
}
