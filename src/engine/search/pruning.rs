//! Forward pruning and reductions: how deep each move is searched, and which are not searched at all.
//!
//! None of this can produce a false proof: a cut made here returns an ordinary value, and a side that is losing by
//! force has none of its moves skipped.

use super::{Tuning, pvs::Node, surprisal::Surprisal};
use crate::engine::{
    board::{Duty, Grid, Threat},
    eval::{POLICY_SCALE, StaticEval, USUAL_UNCERTAINTY},
};

/// Depth is fractional: this much is one ply.
pub(super) const PLY: i32 = 64;
/// From this depth on, a position is worth ranking before its table move is tried.
pub(super) const DEEP: i32 = 3 * PLY;
/// The open threes that leave something to go on with, and how many points for them are worth counting.
const ATTACKS: [Threat; 3] = [Threat::ThreePlus, Threat::DoubleThree, Threat::FourThree];
const MOST_ATTACKS: u16 = 6;
/// A point that is forbidden to the opponent is something to aim at.
const ATTACKS_PER_FOUL: u16 = 2;

/// A move, as pruning sees it.
pub(super) struct Candidate {
    /// How many moves were tried before it.
    pub number: usize,
    pub surprisal: Surprisal,
    pub threat: Threat,
    pub duty: Duty,
}

impl Tuning {
    /// Whether to drop into the quiescence search. That is unsafe under a threat, which it does not answer, so a
    /// threatened side gets a threat extension.
    pub(super) const fn is_leaf(&self, depth: i32, is_threatened: bool) -> bool {
        depth <= if is_threatened { -self.threat_extension } else { 0 }
    }

    /// Reverse futility pruning (static null move): the score to return at once, if the value is so far above beta
    /// that it is not expected to fall below. The margin grows with the uncertainty.
    ///
    /// Unsafe at a PV node, against a four, and where beta is a proof, so the caller skips it there. Against an open
    /// three it takes a wider margin.
    pub(super) fn reverse_futility(
        &self,
        node: Node,
        is_threatened: bool,
        StaticEval { value, uncertainty }: StaticEval,
    ) -> Option<i32> {
        let base = if is_threatened { self.futility_under_threat } else { self.futility_free };
        let per_ply = self.futility_per_ply + self.futility_uncertainty_per_ply * uncertainty / 64;
        let margin = base + self.futility_uncertainty * uncertainty / 64 + per_ply * node.depth / PLY;
        let lead = value - node.beta;
        (lead >= margin.max(0)).then(|| value - lead * self.futility_blend.clamp(0, 64) / 64)
    }

    /// Razoring: whether the value is so far below alpha that only the quiescence search is expected to reach it.
    ///
    /// Unsafe where the mover can attack with threes, so each such point widens the margin. The caller skips it at a
    /// PV node, against a four, and where alpha is a proof.
    pub(super) fn razoring(
        &self,
        node: Node,
        grid: &Grid,
        StaticEval { value, uncertainty }: StaticEval,
    ) -> bool {
        let per_ply = self.razor_per_ply
            + self.razor_uncertainty_per_ply * uncertainty / 64
            + self.razor_per_ply_squared * node.depth / PLY;
        let margin = || {
            let threes: u16 = ATTACKS.iter().map(|&threat| grid.count(grid.turn(), threat)).sum();
            let attacks = threes + ATTACKS_PER_FOUL * grid.fouls(!grid.turn());
            self.razor_base
                + self.razor_per_attack * i32::from(attacks.min(MOST_ATTACKS))
                + per_ply * node.depth / PLY
        };
        value <= node.alpha && value + margin() <= node.alpha
    }

    /// How much less deeply to search a position whose value lies far from the window, or has little uncertainty.
    ///
    /// Nothing searches it again, so it is unsafe at a PV node and in the search for a proof. The caller skips it
    /// there.
    pub(super) fn eval_reduction(&self, node: Node, StaticEval { value, uncertainty }: StaticEval) -> i32 {
        let lead = (value - node.beta).clamp(-512, 512);
        let lopsided = lead.abs() * if lead > 0 { self.ahead_reduction } else { self.behind_reduction } / 256;
        // Uncertainty adds a little depth, but less than a move costs, so that every line ends.
        lopsided + (self.certainty_reduction * (USUAL_UNCERTAINTY - uncertainty) / 64).max(-PLY / 3)
    }

    /// Late-move pruning is milder at a PV node, and harsher where the value lies far below alpha.
    pub(super) fn lmp_slack(&self, node: Node, value: i32) -> i32 {
        if node.is_pv() {
            self.lmp_slack_pv
        } else {
            self.lmp_slack_per_lead * (value - node.alpha).clamp(-256, 128) / 128
        }
    }

    /// The flatter a position's policy, the more depth it uses up.
    pub(super) fn entropy_cost(&self, entropy: i32) -> i32 {
        self.entropy_cost * (entropy - self.usual_entropy) / 256
    }

    /// The depth that the move uses up. Threats and replies to them cost under a ply: a fractional extension.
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

    /// Late-move pruning (LMP): whether this move and all after it are too late in the order, or too unlikely by the
    /// policy, for the depth that is left.
    ///
    /// Unsafe while every move so far loses, since a skipped one may be the only defence: the callers then search
    /// them all. The block of a four is never pruned.
    pub(super) const fn late_move_pruning(&self, candidate: &Candidate, node: Node) -> bool {
        let Node { depth, lmp_slack, .. } = node;
        let count = self.lmp_count_base
            + (self.lmp_count_per_ply + self.lmp_count_per_ply_squared * depth / PLY) * depth / PLY;
        let surprisal = candidate.surprisal.policy_gap + candidate.surprisal.entropy
            - lmp_slack
            - self.lmp_surprisal_per_ply * depth / PLY;
        match candidate.duty {
            Duty::Free => 16 * candidate.number as i32 >= count || surprisal > self.lmp_surprisal_free,
            Duty::Defend => surprisal > self.lmp_surprisal_under_threat,
            Duty::Block => false,
        }
    }

    /// Late-move reductions (LMR): how much less deeply to search the move at first. One that then beats alpha is
    /// searched again at full depth.
    ///
    /// Unsafe for a move whose point lies beyond the reduced depth, so the first move and shallow nodes are exempt,
    /// and PV nodes are reduced less.
    pub(super) fn late_move_reduction(&self, candidate: &Candidate, node: Node) -> i32 {
        let Candidate { number, surprisal, threat, duty } = *candidate;
        if number == 0 || node.depth < 2 * PLY {
            return 0;
        }
        let doublings = log2(node.depth / PLY);
        let unlikely = self.lmr_per_policy_gap * surprisal.policy_gap.min(500) / POLICY_SCALE;
        let late = self.lmr_per_lateness * log2(number as i32 + 1) * doublings / (PLY * PLY);
        let unpromising = self.lmr_idle_four * i32::from(threat == Threat::Four)
            + self.lmr_cut_node * i32::from(node.is_cut_node);
        let relief = if duty == Duty::Free { self.lmr_relief_free } else { self.lmr_relief_under_threat }
            + self.lmr_relief_pv * i32::from(node.is_pv());
        (unlikely + late + unpromising - relief).clamp(0, node.depth)
    }
}

/// The binary logarithm in units of `PLY`, straight between powers of two.
const fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    (whole - 1) * PLY + ((number * PLY) >> whole)
}
