//! Elo, its confidence interval, and the sequential probability ratio test (SPRT).
//! The two games of an opening are not independent, so pairs are the samples: the pentanomial model.

use std::fmt;

/// The log-likelihood ratio at which a test ends, for 5% errors either way.
const SPRT_BOUND: f64 = 2.944;

/// The first player's results.
#[derive(Default)]
pub struct Results {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// How many pairs earned each number of half points.
    pairs: [u32; 5],
}

impl Results {
    /// Adds the half points earned in each of an opening's games.
    pub fn add(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&earned| self.games[earned] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// The mean score and the variance of that mean. A trace of every result keeps the variance above zero.
    fn estimate(&self) -> (f64, f64) {
        let counts = self.pairs.map(|count| f64::from(count).max(1e-3));
        let total: f64 = counts.iter().sum();
        let mean_of = |term: &dyn Fn(f64) -> f64| {
            (0..5).map(|earned| counts[earned] * term(earned as f64 / 4.0)).sum::<f64>() / total
        };
        let mean = mean_of(&|score| score);
        (mean, mean_of(&|score| (score - mean).powi(2)) / total)
    }

    /// The evidence that the lead is `high` Elo rather than `low`, by the normal approximation.
    pub fn log_likelihood_ratio(&self, [low, high]: [f64; 2]) -> f64 {
        let (mean, variance) = self.estimate();
        let (low, high) = (expected_score(low), expected_score(high));
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether the higher hypothesis is accepted; `None` while the test goes on.
    pub fn verdict(&self, bounds: [f64; 2]) -> Option<bool> {
        // The approximation needs a fair number of samples.
        let has_enough = self.pairs.iter().sum::<u32>() >= 20;
        let ratio = self.log_likelihood_ratio(bounds);
        (has_enough && ratio.abs() >= SPRT_BOUND).then_some(ratio > 0.0)
    }

    pub fn sprt_report(&self, bounds: [f64; 2]) -> String {
        let verdict =
            self.verdict(bounds).map_or("undecided", |passed| if passed { "passed" } else { "failed" });
        format!("SPRT {verdict}, at a log-likelihood ratio of {:.2}", self.log_likelihood_ratio(bounds))
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        let score = f64::from(2 * wins + draws) / f64::from(2 * (wins + draws + losses).max(1));
        let margin = 1.96 * self.estimate().1.sqrt();
        let [middle, low, high] = [score, score - margin, score + margin].map(elo);
        write!(f, "+{wins} -{losses} ={draws}, {:.1}%, ", 100.0 * score)?;
        write!(f, "Elo {middle:+.0} (95%: {low:+.0} to {high:+.0})")
    }
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(won: usize, split: usize, lost: usize) -> Results {
        let mut results = Results::default();
        for (count, pair) in [(won, [2, 2]), (split, [2, 0]), (lost, [0, 0])] {
            (0..count).for_each(|_| results.add(pair));
        }
        results
    }

    #[test]
    fn elo_and_its_interval_come_from_pairs() {
        // The pairs' standard deviation is 0.25, so the score is 0.75 give or take 0.049.
        assert_eq!(results(50, 50, 0).to_string(), "+150 -50 =0, 75.0%, Elo +191 (95%: +148 to +240)");
    }

    #[test]
    fn a_test_ends_only_on_enough_evidence() {
        assert_eq!(results(3, 0, 0).verdict([0.0, 20.0]), None);
        assert_eq!(results(27, 50, 23).verdict([0.0, 20.0]), None);
        assert_eq!(results(50, 40, 10).verdict([0.0, 20.0]), Some(true));
        assert_eq!(results(500, 1000, 500).verdict([0.0, 20.0]), Some(false));
    }
}
