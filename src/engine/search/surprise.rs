//! From the ranks of a position's moves to how unlikely each is to be the best.

use crate::engine::eval::PROMISE_SCALE;

/// In units of promise. The two add up to minus the logarithm of the move's chance.
#[derive(Clone, Copy, Default)]
pub(super) struct Surprise {
    /// How far its rank falls short of the likeliest move's.
    pub shortfall: i32,
    /// How unlikely even that one is, for all the rivals it has.
    pub spread: i32,
}

/// Odds are looked up for each step of this much shortfall.
const STEP: i32 = PROMISE_SCALE / 8;
/// The odds of the likeliest move.
const FULL_ODDS: i32 = 1 << 12;

static ODDS: [i32; 64] = {
    const E_TO_MINUS_AN_EIGHTH: f64 = 0.882_496_9;
    let (mut odds, mut step) = ([FULL_ODDS; 64], 1);
    while step < odds.len() {
        odds[step] = (odds[step - 1] as f64 * E_TO_MINUS_AN_EIGHTH) as i32;
        step += 1;
    }
    odds
};

/// The logarithm of all the moves' odds together, given the shortfall of each.
pub(super) fn spread(shortfalls: impl Iterator<Item = i32>) -> i32 {
    const PER_DOUBLING: i32 = (PROMISE_SCALE as f64 * std::f64::consts::LN_2) as i32;
    let odds = |shortfall: i32| ODDS[(shortfall as usize / STEP as usize).min(ODDS.len() - 1)];
    let total = shortfalls.map(odds).sum::<i32>().max(FULL_ODDS);
    // A straight line between doublings is close enough.
    let doublings = (total / FULL_ODDS).ilog2();
    PER_DOUBLING * doublings as i32 + PER_DOUBLING * ((total >> doublings) - FULL_ODDS) / FULL_ODDS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spread_is_close_to_the_exact_logarithm() {
        for shortfalls in [&[0][..], &[0, 900], &[0, 0, 0], &[0, 64, 64, 128, 200], &[0; 400]] {
            let scale = f64::from(PROMISE_SCALE);
            let exact = scale * shortfalls.iter().map(|&by| (-f64::from(by) / scale).exp()).sum::<f64>().ln();
            assert!((f64::from(spread(shortfalls.iter().copied())) - exact).abs() < 8.0, "{shortfalls:?}");
        }
    }
}
