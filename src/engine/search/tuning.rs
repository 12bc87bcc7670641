//! Every constant that shapes the search. `lab tune` fits them together, by self-play.
//!
//! Depths count in 64ths of a move, margins in points of score, and surprise in units of promise.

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
    /// Half the width of the first window round the last iteration's score.
    aspiration: 39, 12;
    /// How far past the depth limit a threat is still answered.
    defence_grace: 26, 24;

    // What a move costs in depth. Forcing lines branch less, so they are followed further.
    four_cost: 58, 10;
    /// A four under a threat only puts the threat off, so it must not push it over the horizon.
    counter_four_cost: 26, 8;
    /// One that is not the first choice is seldom more than a delay.
    late_counter_four_cost: 50, 12;
    three_cost: 52, 8;
    defence_cost: 32, 8;
    /// What a position adds for each 256 of its moves' spread, beyond the usual.
    spread_cost: 39, 24;
    usual_spread: 34, 24;

    // A value this far above beta is not expected to fall below it.
    futility_free: -43, 24;
    futility_under_threat: 86, 40;
    futility_per_ply: 21, 12;
    /// In 64ths of the doubt.
    futility_doubt: 23, 16;
    futility_doubt_per_ply: 19, 8;
    /// In 64ths: how far towards beta the score of such a cut is drawn.
    futility_caution: 20, 12;

    // A value this far below alpha is not expected to reach it, short of a run of fours.
    razor_base: 10, 30;
    razor_per_ply: 40, 24;
    razor_per_ply_squared: 46, 14;
    /// In 64ths of the doubt.
    razor_doubt_per_ply: 41, 20;
    /// For each point where the mover can start an attack, which the value may have missed.
    razor_per_attack: 80, 24;

    // Moves that are not searched at all: past a count, in sixteenths of a move, or too surprising.
    count_base: 46, 14;
    count_per_ply: 21, 10;
    count_per_ply_squared: 6, 2;
    surprise_free: 173, 28;
    surprise_under_threat: 138, 32;
    surprise_per_ply: 49, 12;
    /// More surprise is allowed on the principal line.
    leeway_principal: 45, 40;
    /// And off it, for each 128 points by which the value lies above alpha.
    leeway_per_lead: 33, 40;
    /// The depth that the root is taken to have besides, when it leaves moves out.
    root_grace: 132, 64;

    // Positions that are searched less deeply.
    /// One that the table has no move for is seldom important.
    unknown_reduction: 56, 24;
    /// For each 256 points by which its value lies above the window, or below.
    ahead_reduction: 29, 24;
    behind_reduction: 36, 24;
    /// For each 64 by which the doubt in its value is less than usual.
    calm_reduction: 29, 28;
    /// For the moves that follow one that raised alpha.
    raised_reduction: 33, 24;

    // Moves that are searched less deeply at first.
    /// For each `PROMISE_SCALE` of shortfall.
    reduction_per_shortfall: 46, 12;
    /// For each doubling of the moves tried, and of the depth left.
    reduction_per_lateness: 7, 7;
    /// A four with nothing to follow mostly pushes bad news over the horizon.
    reduction_idle_four: 83, 32;
    /// Where the first move should have refuted the line, the rest seldom will.
    reduction_expected_cut: 47, 24;
    relief_free: 44, 24;
    relief_under_threat: 13, 24;
    relief_principal: 81, 28;

    // A remembered move that is far better than all the others is searched further.
    singular_depth: 496, 64;
    singular_margin_per_ply: 9, 3;
    singular_extension: 51, 20;

    // The order of moves, in units of promise.
    killer_bonus: 34, 18;
    answer_bonus: 52, 18;
    /// What the best of histories is worth.
    history_weight: 141, 40;
    reward_base: 67, 24;
    reward_per_ply: 54, 20;

    // Corrections to the evaluation.
    /// For the side to move.
    tempo: 15, 14;
    /// In 64ths: how much is disbelieved of what the last move seems to have gained.
    scepticism: 15, 10;
    /// In 64ths: how much of the evaluation's recent error, among positions with the same fours, is made good.
    correction_weight: 21, 18;
}
