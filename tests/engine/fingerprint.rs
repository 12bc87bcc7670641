//! The search itself, pinned. A change that is meant to alter it needs a match, and then a new number.

use std::ops::ControlFlow;

use gomoku::engine::{Best, Engine, Limits};

use crate::support::game;

/// The sum that `lab bench --nodes 10000` prints: of the node counts at which iterations end.
#[test]
fn the_search_visits_the_same_nodes() {
    let mut fingerprint = 0;
    for line in include_str!("../../lab/positions.txt").lines() {
        let (rule, moves) = line.split_once(' ').unwrap();
        let mut count = |best: &Best| {
            fingerprint += best.nodes;
            ControlFlow::Continue(())
        };
        let limits = Limits::default().nodes(10_000).on_progress(&mut count);
        Engine::new().best_move(game(rule.parse().unwrap(), moves).position(), limits).unwrap();
    }
    assert_eq!(fingerprint, 259_836);
}
