use gomoku::record::{MAX_BYTES, MAX_GAMES, MAX_NODES};

use crate::{fault, moves, read};

#[test]
fn files_past_a_limit_are_refused() {
    assert_eq!(fault(vec![b' '; MAX_BYTES + 1]), "too-large");
    assert_eq!(fault(format!("({})", ";".repeat(MAX_NODES + 1))), "too-large");
    assert_eq!(fault("(;)".repeat(MAX_GAMES + 1)), "too-large");
    assert_eq!(fault("\n".repeat(MAX_NODES + 1)), "too-large");
    assert_eq!(fault("h8".repeat(MAX_NODES + 1)), "too-large");
}

#[test]
fn deep_nesting_needs_no_stack() {
    let depth = 200_000;
    let record = read(format!("(;B[hh]{}{})", "(;W[hh]".repeat(depth), ")".repeat(depth)));
    assert_eq!(moves(&record), "h8");
}

#[test]
fn warnings_are_capped() {
    assert_eq!(read(format!("(;B[hh]{})", "(;W[hh])".repeat(500))).warnings().len(), 100);
}
