//! The static evaluation: a position's *value*, the *uncertainty* of that value, and the *policy*, a logit for each
//! move's being the best.
//!
//! The pattern [`tables`] give a linear estimate that costs next to nothing, and the [`network`], an NNUE, corrects
//! it. The search asks both, or the tables alone, through an [`Evaluator`]. `kernels/` has the SIMD code, and `file.rs`
//! the format of the weights.

mod evaluator;
pub mod file;
mod kernels;
pub mod network;
pub mod tables;
#[cfg(test)]
mod tests;

pub use evaluator::{Evaluator, StaticEval, USUAL_UNCERTAINTY};
pub use kernels::Isa;

/// No value lies beyond this, either way.
pub const MAX_VALUE: i32 = 4000;
/// A value this much higher multiplies the odds of winning by e.
pub const VALUE_SCALE: i32 = 200;
/// A policy logit this much higher multiplies a move's odds of being the best by e.
pub const POLICY_SCALE: i32 = 64;
