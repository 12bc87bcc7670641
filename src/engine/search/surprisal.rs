//! A move's surprisal: minus the logarithm of its probability, by a softmax over the ordering scores.

use crate::engine::eval::POLICY_SCALE;

/// In units of policy. The two parts add up to the surprisal.
#[derive(Clone, Copy, Default)]
pub(super) struct Surprisal {
    /// How far its score lies below the likeliest move's.
    pub policy_gap: i32,
    /// The surprisal of even that move: the min-entropy of the position's moves.
    pub entropy: i32,
}

/// Odds are looked up for each step of this much policy gap.
const STEP: i32 = POLICY_SCALE / 8;
/// The odds of the likeliest move.
const FULL_ODDS: i32 = 1 << 12;

static ODDS: [i32; 64] = {
    const E_TO_MINUS_AN_EIGHTH: f64 = 0.882_496_9;
    let mut odds = [FULL_ODDS; 64];
    let mut step = 1;
    while step < odds.len() {
        odds[step] = (odds[step - 1] as f64 * E_TO_MINUS_AN_EIGHTH) as i32;
        step += 1;
    }
    odds
};

/// The min-entropy: the logarithm of all the moves' odds together, given the policy gap of each.
pub(super) fn entropy(policy_gaps: impl Iterator<Item = i32>) -> i32 {
    const PER_DOUBLING: i32 = (POLICY_SCALE as f64 * std::f64::consts::LN_2) as i32;
    let odds = |policy_gap: i32| ODDS[(policy_gap as usize / STEP as usize).min(ODDS.len() - 1)];
    let total = policy_gaps.map(odds).sum::<i32>().max(FULL_ODDS);
    // A straight line between doublings is close enough.
    let doublings = (total / FULL_ODDS).ilog2();
    PER_DOUBLING * doublings as i32 + PER_DOUBLING * ((total >> doublings) - FULL_ODDS) / FULL_ODDS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_entropy_is_close_to_the_exact_logarithm() {
        for policy_gaps in [&[0][..], &[0, 900], &[0, 0, 0], &[0, 64, 64, 128, 200], &[0; 400]] {
            let scale = f64::from(POLICY_SCALE);
            let exact =
                scale * policy_gaps.iter().map(|&by| (-f64::from(by) / scale).exp()).sum::<f64>().ln();
            assert!((f64::from(entropy(policy_gaps.iter().copied())) - exact).abs() < 8.0, "{policy_gaps:?}");
        }
    }
}
