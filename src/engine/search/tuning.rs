//! Every constant that shapes the search, as `name: value, step`. `lab tune` fits them together, by SPSA.
//!
//! Depths count in 64ths of a ply, margins in points of score, and surprisal in units of policy.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $value:literal, $step:literal;)*) => {
        /// A value for each constant.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Tuning {
            pub const SHIPPED: Self = Self { $($name: $value,)* };

            /// Each constant's name, a change that is large enough to show in play, and its value.
            pub fn constants(&mut self) -> Vec<(&'static str, i32, &mut i32)> {
                vec![$((stringify!($name), $step, &mut self.$name),)*]
            }
        }
    };
}

tuning! {
    /// Half the width of the aspiration window round the last iteration's score.
    aspiration_window: 39, 12;
    /// How far past the depth limit a threat is still answered.
    threat_extension: 26, 24;

    // What a move costs in depth. Forcing lines branch less, so they are followed further.
    four_cost: 58, 10;
    /// A four under a threat only puts the threat off, so it must not push it over the horizon.
    counter_four_cost: 26, 8;
    /// One that is not the first choice is seldom more than a delay.
    late_counter_four_cost: 50, 12;
    three_cost: 52, 8;
    defence_cost: 32, 8;
    /// What a position adds for each 256 of its moves' entropy, beyond the usual.
    entropy_cost: 39, 24;
    usual_entropy: 34, 24;

    // Reverse futility pruning: a value this far above beta is not expected to fall below it.
    futility_free: -43, 24;
    futility_under_threat: 86, 40;
    futility_per_ply: 21, 12;
    /// In 64ths of the uncertainty.
    futility_uncertainty: 23, 16;
    futility_uncertainty_per_ply: 19, 8;
    /// In 64ths: how far towards beta the score of such a cut is drawn.
    futility_blend: 20, 12;

    // Razoring: a value this far below alpha is not expected to reach it, short of a VCF.
    razor_base: 10, 30;
    razor_per_ply: 40, 24;
    razor_per_ply_squared: 46, 14;
    /// In 64ths of the uncertainty.
    razor_uncertainty_per_ply: 41, 20;
    /// For each point where the mover can start an attack, which the value may have missed.
    razor_per_attack: 80, 24;

    // Late-move pruning: past a count, in sixteenths of a move, or past a surprisal.
    lmp_count_base: 46, 14;
    lmp_count_per_ply: 21, 10;
    lmp_count_per_ply_squared: 6, 2;
    lmp_surprisal_free: 173, 28;
    lmp_surprisal_under_threat: 138, 32;
    lmp_surprisal_per_ply: 49, 12;
    /// More surprisal is allowed at a PV node.
    lmp_slack_pv: 45, 40;
    /// And elsewhere, for each 128 points by which the value lies above alpha.
    lmp_slack_per_lead: 33, 40;
    /// The depth that the root is taken to have besides, when it leaves moves out.
    lmp_root_depth: 132, 64;

    // Positions that are searched less deeply.
    /// Internal iterative reduction: one with no table move is seldom important.
    iir_reduction: 56, 24;
    /// For each 256 points by which its value lies above the window, or below.
    ahead_reduction: 29, 24;
    behind_reduction: 36, 24;
    /// For each 64 by which its uncertainty is less than usual.
    certainty_reduction: 29, 28;
    /// For the moves that follow one that raised alpha.
    alpha_raise_reduction: 33, 24;

    // Late-move reductions.
    /// For each `POLICY_SCALE` of policy gap.
    lmr_per_policy_gap: 46, 12;
    /// For each doubling of the moves tried, and of the depth left.
    lmr_per_lateness: 7, 7;
    /// A four with nothing to follow mostly pushes bad news over the horizon.
    lmr_idle_four: 83, 32;
    /// Where the first move should have failed high, the rest seldom will.
    lmr_cut_node: 47, 24;
    lmr_relief_free: 44, 24;
    lmr_relief_under_threat: 13, 24;
    lmr_relief_pv: 81, 28;

    // Singular extensions: a table move that is far better than all the others is searched further.
    singular_depth: 496, 64;
    singular_margin_per_ply: 9, 3;
    singular_extension: 51, 20;

    // Move ordering, in units of policy.
    killer_bonus: 34, 18;
    counter_move_bonus: 52, 18;
    /// What the best of histories is worth.
    history_weight: 141, 40;
    history_bonus_base: 67, 24;
    history_bonus_per_ply: 54, 20;

    // Corrections to the evaluation.
    /// For the side to move.
    tempo: 15, 14;
    /// In 64ths: how much is discounted of what the last move seems to have gained.
    gain_discount: 15, 10;
    /// In 64ths: how much of the correction history is applied.
    correction_weight: 21, 18;
}
