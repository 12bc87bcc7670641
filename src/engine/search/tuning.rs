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
    aspiration: 41, 12;
    /// How far past the depth limit a threat is still answered.
    defence_grace: 30, 24;

    // What a move costs in depth. Forcing lines branch less, so they are followed further.
    four_cost: 55, 10;
    three_cost: 46, 8;
    defence_cost: 24, 8;
    /// What a position adds for each 256 of its moves' spread, beyond the usual.
    spread_cost: 31, 24;
    usual_spread: 56, 24;

    // A value this far above beta is not expected to fall below it.
    futility_free: -39, 24;
    futility_under_threat: 80, 40;
    futility_per_ply: 23, 12;
    /// In 64ths of the doubt.
    futility_doubt: 18, 16;
    futility_doubt_per_ply: 15, 8;
    /// In 64ths: how far towards beta the score of such a cut is drawn.
    futility_caution: 16, 12;

    // A value this far below alpha is not expected to reach it, short of a run of fours.
    razor_base: 10, 30;
    razor_per_ply: 46, 24;
    razor_per_ply_squared: 37, 14;
    /// In 64ths of the doubt.
    razor_doubt_per_ply: 34, 20;

    // Moves that are not searched at all: past a count, in sixteenths of a move, or too surprising.
    count_base: 35, 14;
    count_per_ply: 26, 10;
    count_per_ply_squared: 5, 2;
    surprise_free: 150, 28;
    surprise_under_threat: 155, 32;
    surprise_per_ply: 47, 12;
    /// The depth that the root is taken to have besides, when it leaves moves out.
    root_grace: 126, 64;

    // Positions that are searched less deeply.
    /// One that the table has no move for is seldom important.
    unknown_reduction: 51, 24;
    /// For each 256 points by which its value lies above the window, or below.
    ahead_reduction: 29, 24;
    behind_reduction: 19, 24;
    /// For the moves that follow one that raised alpha.
    raised_reduction: 27, 24;

    // Moves that are searched less deeply at first.
    /// For each `PROMISE_SCALE` of shortfall.
    reduction_per_shortfall: 49, 12;
    /// For each doubling of the moves tried, and of the depth left.
    reduction_per_lateness: 9, 7;
    /// A four with nothing to follow mostly pushes bad news over the horizon.
    reduction_idle_four: 69, 32;
    /// Where the first move should have refuted the line, the rest seldom will.
    reduction_expected_cut: 35, 24;
    relief_free: 28, 24;
    relief_under_threat: 15, 24;
    relief_principal: 53, 28;

    // A remembered move that is far better than all the others is searched further.
    singular_depth: 448, 0;
    singular_margin_per_ply: 8, 3;
    singular_extension: 54, 20;

    // The order of moves, in units of promise.
    killer_bonus: 29, 18;
    answer_bonus: 38, 18;
    /// What the best of histories is worth.
    history_weight: 121, 40;
    reward_base: 39, 24;
    reward_per_ply: 45, 20;
    /// In 64ths: how much of the evaluation's recent error, among positions with the same fours, is made good.
    correction_weight: 18, 18;
}
