//! How good a position is, and how promising a move.
//!
//! The pattern [`tables`] give a first opinion that costs next to nothing, and the [`network`]
//! corrects it. The search asks both through an [`Evaluator`].

mod evaluator;
pub mod file;
mod kernels;
pub mod network;
pub mod tables;
#[cfg(test)]
mod tests;

pub use evaluator::{Estimate, Evaluator};
pub use kernels::Isa;

/// No value lies beyond this, either way.
pub const MAX_VALUE: i32 = 4000;
/// A value this much higher multiplies the odds of winning by e.
pub const VALUE_SCALE: i32 = 200;
/// A promise this much higher multiplies a move's odds of being the best by e.
pub const PROMISE_SCALE: i32 = 64;
