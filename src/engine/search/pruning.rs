//! How deep each move is searched, and which are not searched at all.
//!
//! None of this can produce a false proof: a cut made here returns an ordinary
//! value, and a side that is losing by force has none of its moves skipped.

use super::{Tuning, node::Node, surprise::Surprise};
use crate::engine::{
    board::{Duty, Grid, Threat},
    eval::{Estimate, PROMISE_SCALE},
};

/// Depth counts in fractions of a move.
pub(super) const PLY: i32 = 64;
/// From this depth on, a position is worth ranking before its remembered move is tried.
pub(super) const DEEP: i32 = 3 * PLY;
const USUAL_DOUBT: i32 = 110;
/// The open threes that leave something to go on with, and how many points for them are worth counting.
const ATTACKS: [Threat; 3] = [Threat::ThreePlus, Threat::DoubleThree, Threat::FourThree];
const MOST_ATTACKS: u16 = 6;
/// A point that is forbidden to Black is something for White to aim at.
const ATTACKS_PER_FOUL: u16 = 2;

/// A move, as pruning sees it.
pub(super) struct Candidate {
    /// How many moves were tried before it.
    pub number: usize,
    pub surprise: Surprise,
    pub threat: Threat,
    pub duty: Duty,
}

impl Tuning {
    /// Whether the search gives way to the evaluation.
    pub(super) const fn is_leaf(&self, depth: i32, is_threatened: bool) -> bool {
        depth <= if is_threatened { -self.defence_grace } else { 0 }
    }

    /// The score to return at once, if the value is so far above beta that it is not expected to fall below.
    pub(super) fn futile_score(
        &self,
        node: Node,
        is_threatened: bool,
        Estimate { value, doubt }: Estimate,
    ) -> Option<i32> {
        let base = if is_threatened { self.futility_under_threat } else { self.futility_free };
        let per_ply = self.futility_per_ply + self.futility_doubt_per_ply * doubt / 64;
        let margin = base + self.futility_doubt * doubt / 64 + per_ply * node.depth / PLY;
        let lead = value - node.beta;
        (lead >= margin.max(0)).then(|| value - lead * self.futility_caution.clamp(0, 64) / 64)
    }

    /// Whether the value is so far below alpha that only a run of fours is expected to reach it.
    pub(super) fn is_razored(&self, node: Node, grid: &Grid, Estimate { value, doubt }: Estimate) -> bool {
        let per_ply = self.razor_per_ply
            + self.razor_doubt_per_ply * doubt / 64
            + self.razor_per_ply_squared * node.depth / PLY;
        let margin = || {
            let threes: u16 = ATTACKS.iter().map(|&threat| grid.count(grid.turn(), threat)).sum();
            let attacks = threes
                + if grid.rule().has_fouls(!grid.turn()) { ATTACKS_PER_FOUL * grid.fouls() } else { 0 };
            self.razor_base
                + self.razor_per_attack * i32::from(attacks.min(MOST_ATTACKS))
                + per_ply * node.depth / PLY
        };
        value <= node.alpha && value + margin() <= node.alpha
    }

    /// How much less deeply to search a position whose value lies far from the window, or is in little doubt.
    pub(super) fn plain_reduction(&self, node: Node, Estimate { value, doubt }: Estimate) -> i32 {
        let lead = (value - node.beta).clamp(-512, 512);
        let lopsided = lead.abs() * if lead > 0 { self.ahead_reduction } else { self.behind_reduction } / 256;
        // Doubt adds a little depth, but less than a move costs, so that every line ends.
        lopsided + (self.calm_reduction * (USUAL_DOUBT - doubt) / 64).max(-PLY / 3)
    }

    /// An unlikely move is worth less of a look where the value lies far below alpha.
    pub(super) fn leeway(&self, node: Node, value: i32) -> i32 {
        if node.is_principal() {
            self.leeway_principal
        } else {
            self.leeway_per_lead * (value - node.alpha).clamp(-256, 128) / 128
        }
    }

    /// The more moves a position has that are likely, the more depth it uses up.
    pub(super) fn breadth_cost(&self, spread: i32) -> i32 {
        self.spread_cost * (spread - self.usual_spread) / 256
    }

    /// The depth that the move uses up.
    pub(super) fn cost(&self, candidate: &Candidate) -> i32 {
        match candidate.duty {
            Duty::Block => 0,
            Duty::Defend if candidate.threat >= Threat::Four => {
                if candidate.number == 0 {
                    self.counter_four_cost
                } else {
                    self.late_counter_four_cost
                }
            }
            Duty::Free if candidate.threat >= Threat::Four => self.four_cost,
            Duty::Defend => self.defence_cost,
            Duty::Free if candidate.threat >= Threat::Three => self.three_cost,
            Duty::Free => PLY,
        }
    }

    /// Whether this move and all after it are too unlikely for the depth that is left.
    pub(super) const fn is_too_late(&self, candidate: &Candidate, node: Node) -> bool {
        let Node { depth, leeway, .. } = node;
        let count =
            self.count_base + (self.count_per_ply + self.count_per_ply_squared * depth / PLY) * depth / PLY;
        let surprise = candidate.surprise.shortfall + candidate.surprise.spread
            - leeway
            - self.surprise_per_ply * depth / PLY;
        match candidate.duty {
            Duty::Free => 16 * candidate.number as i32 >= count || surprise > self.surprise_free,
            Duty::Defend => surprise > self.surprise_under_threat,
            Duty::Block => false,
        }
    }

    /// How much less deeply to search the move at first.
    pub(super) fn reduction(&self, candidate: &Candidate, node: Node) -> i32 {
        let Candidate { number, surprise, threat, duty } = *candidate;
        if number == 0 || node.depth < 2 * PLY {
            return 0;
        }
        let doublings = log2(node.depth / PLY);
        let unlikely = self.reduction_per_shortfall * surprise.shortfall.min(500) / PROMISE_SCALE;
        let late = self.reduction_per_lateness * log2(number as i32 + 1) * doublings / (PLY * PLY);
        let futile = self.reduction_idle_four * i32::from(threat == Threat::Four)
            + self.reduction_expected_cut * i32::from(node.expects_cut);
        let relief = if duty == Duty::Free { self.relief_free } else { self.relief_under_threat }
            + self.relief_principal * i32::from(node.is_principal());
        (unlikely + late + futile - relief).clamp(0, node.depth)
    }
}

/// The binary logarithm in units of `PLY`, straight between powers of two.
const fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    (whole - 1) * PLY + ((number * PLY) >> whole)
}
