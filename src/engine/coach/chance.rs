//! Scores as winning chances.

use crate::engine::search::score::{is_loss, is_win};

/// The score that multiplies the odds by e. `lab calibrate` fits it.
pub const SCALE: f32 = 225.0;
/// Only a proof is certain.
const MAX_CHANCE: f32 = 0.99;

/// The share of the points that a side with this score can expect.
///
/// ```
/// # use gomoku::engine::coach::chance;
/// assert_eq!([chance(-29_990), chance(0), chance(29_990)], [0.0, 0.5, 1.0]);
/// ```
pub fn chance(score: i32) -> f32 {
    match score {
        _ if is_win(score) => 1.0,
        _ if is_loss(score) => 0.0,
        _ => (1.0 / (1.0 + (-score as f32 / SCALE).exp())).clamp(1.0 - MAX_CHANCE, MAX_CHANCE),
    }
}
