use gomoku::{record::GameRecord, rules::Action};
use serde_json::json;

use crate::{lines, read};

fn tree() -> GameRecord {
    read("(;B[hh](;W[ig];B[aa])(;W[hg](;B[bb])(;B[cc]C[mine];W[dd]))(;W[gg]))")
}

fn action(word: &str) -> Action {
    Action::parse(word, 15).unwrap()
}

#[test]
fn a_different_move_starts_a_variation_and_a_known_one_follows_it() {
    let mut record = tree();
    assert_eq!(record.add(1, action("h9")), Ok(4));
    assert_eq!(record, tree());
    assert_eq!(record.add(2, action("o1")), Ok(4));
    assert_eq!(lines(&record), ["h8 i9 a15", "h8 i9 o1", "h8 h9 b14", "h8 h9 c13 d12", "h8 g9"]);
}

#[test]
fn promoting_moves_a_line_to_the_front_at_every_fork() {
    let mut record = tree();
    assert_eq!(record.promote(6), Ok(3));
    assert_eq!(lines(&record), ["h8 h9 c13 d12", "h8 h9 b14", "h8 i9 a15", "h8 g9"]);
    assert_eq!(record.nodes()[3].comment, "mine");
}

#[test]
fn removing_takes_what_follows_too() {
    let mut record = tree();
    assert_eq!(record.remove(4), Ok(1));
    assert_eq!(lines(&record), ["h8 i9 a15", "h8 g9"]);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut record = tree();
    assert_eq!(record.add(2, action("h8")).unwrap_err().code(), "occupied");
    for error in [record.remove(0), record.promote(99), record.add(usize::MAX, Action::Pass)] {
        assert_eq!(error.unwrap_err().code(), "invalid-argument");
    }
    assert_eq!(record, tree());
}

#[test]
fn plain_data_is_checked_on_its_way_in() {
    let accepts =
        |nodes| serde_json::from_value::<GameRecord>(json!({ "setup": {}, "nodes": nodes })).is_ok();
    let pass = |parent| json!({ "parent": parent, "action": { "type": "pass" } });
    assert!(accepts(json!([{}, pass(0), pass(1), pass(0)])));
    for nodes in [
        json!([]),
        json!([pass(0)]),
        json!([{}, pass(1)]),
        json!([{}, {}]),
        json!([{}, pass(0), pass(0), pass(1)]),
        json!([{}, pass(0), pass(1), pass(2)]),
        json!([{ "properties": { "B": ["aa"] } }]),
        json!([{ "properties": { "ZZ": ["];B[aa"] } }]),
        json!([{ "labels": [{ "point": { "x": 200, "y": 0 }, "text": "A" }] }]),
    ] {
        assert!(!accepts(nodes.clone()), "{nodes}");
    }
}
