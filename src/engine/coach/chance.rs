//! Scores as winning chances.

use crate::engine::search::score::{is_loss, is_win};

/// The score that multiplies the odds by e. `lab calibrate` fits it.
pub const SCALE: f32 = 210.0;
/// Beyond this score, which gives 99%, the loser's chance falls with the square of the score. The logistic curve
/// would soon leave nothing to tell two lost moves apart by.
const DECISIVE: f32 = 4.595 * SCALE;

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
        _ => {
            let lead = score.abs() as f32;
            let losers = (DECISIVE / lead.max(DECISIVE)).powi(2) / (1.0 + (lead.min(DECISIVE) / SCALE).exp());
            if score > 0 { 1.0 - losers } else { losers }
        }
    }
}
