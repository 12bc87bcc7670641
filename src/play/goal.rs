//! What an exercise asks. Records state it, and the coach judges by it.

use serde::Serialize;

use crate::rules::words::words;

/// How a move is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Any move that is proved to win is right, up to the five.
    Win,
    /// Any move that stops the other side's attack is right.
    Hold,
    /// Only the exercise's own lines are right.
    Follow,
}

words!(Goal, "a goal", { Win => "win", Hold => "hold", Follow => "follow" });
