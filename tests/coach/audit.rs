//! What an author is told of an exercise.

use gomoku::{
    engine::{
        Engine,
        coach::{Audit, Coach, Task},
    },
    play::Goal,
    rules::{Position, Rule, Stone},
};

use crate::{points, position, winner_after};

fn audit(position: &Position, goal: Goal, answers: &[&str]) -> Audit {
    let task = Task { goal, lines: answers.iter().map(|line| points(line)).collect() };
    let mut audit = Coach(&mut Engine::new()).audit(position, &task).unwrap();
    audit.others.sort();
    audit
}

#[test]
fn a_win_is_confirmed_found_or_missed() {
    let open_three = position(Rule::Freestyle, Stone::Black, "h8 i8 j8", "c2 d2 e2");
    assert_eq!(audit(&open_three, Goal::Win, &["g8", "k8"]).doubtful, []);
    assert!(audit(&open_three, Goal::Follow, &["g8"]).others.contains(&points("k8")[0]));
    assert_eq!(audit(&open_three, Goal::Win, &["o15"]).doubtful, points("o15"));
    assert_eq!(winner_after(&open_three, &audit(&open_three, Goal::Win, &[]).solution), Some(Stone::Black));

    let race = position(Rule::Freestyle, Stone::Black, "h8 i8 j8 k8", "g8 a1 a2 a3 a4");
    assert_eq!(audit(&race, Goal::Win, &["l8"]), Audit::default());
    let quiet = position(Rule::Freestyle, Stone::Black, "a1", "h8");
    assert_eq!(audit(&quiet, Goal::Win, &[]), Audit::default());
}

#[test]
fn a_defence_has_its_twins_named() {
    let open_three = position(Rule::Freestyle, Stone::White, "h8 i8 j8", "h9 i7");
    let told = audit(&open_three, Goal::Hold, &["g8", "a1"]);
    assert_eq!((told.doubtful, told.others), (points("a1"), points("k8")));
    let open_four = position(Rule::Freestyle, Stone::White, "h8 i8 j8 k8", "a1 a3 c1");
    assert_eq!(audit(&open_four, Goal::Hold, &[]), Audit::default());
}
