//! What the first two releases stored. `tests/node/migrations.spec.ts` opens their real data.

use gomoku::play::{
    SavedGame,
    upgrade::{GameV1, GameV2, OldProgress},
};
use serde_json::{Value, from_value, json};

use crate::author;

fn first_release(moves: &str, clock: Value) -> Option<SavedGame> {
    let game = json!({
        "id": "old", "started": 5, "updated": 9, "setup": {}, "moves": moves,
        "computer": null, "level": 3, "extras": { "clock": clock },
    });
    let upgraded = GameV2::from(from_value::<GameV1>(game).unwrap()).upgrade(None, None).ok()?;
    SavedGame::read(&upgraded.text, author()).ok()
}

#[test]
fn a_clock_keeps_its_times_and_a_damaged_one_costs_only_itself() {
    let clock = |version, spent_ms| json!({ "version": version, "initial_ms": 60_000, "increment_ms": 0, "spent_ms": spent_ms });
    let timed = first_release("h8 i9 j10", clock(1, json!([0, 0, 1500.2, 700]))).unwrap();
    let left_ms = timed.in_play().clocks().unwrap().left_ms;
    assert_eq!((left_ms.first, left_ms.second), (58_499, 59_300));

    for damaged in [clock(2, json!([])), clock(1, json!([0, null])), json!("noon"), json!(null)] {
        let game = first_release("h8 i9", damaged).unwrap();
        assert_eq!((game.summary().moves.as_str(), game.summary().control), ("h8 i9", None));
    }
}

#[test]
fn what_breaks_the_rules_is_refused() {
    assert!(first_release("h8 h8", json!(null)).is_none());
    let missed = json!({ "missed": [{ "id": "own", "setup": {}, "moves": "h8 h8", "winsIn": 2 }] });
    assert!(from_value::<OldProgress>(missed).unwrap().upgrade().is_err());
}

#[test]
fn a_study_that_is_the_same_as_its_base_stays() {
    let game = json!({
        "id": "old", "started": 5, "updated": 9, "names": [], "setup": {}, "opponent": { "kind": "local" },
        "whole": true, "draft": false, "play": { "moves": "h8" },
    });
    let sgf = "(;B[hh]C[Mine])";
    let study = from_value(json!({ "sgf": sgf })).unwrap();
    let upgraded = from_value::<GameV2>(game).unwrap().upgrade(study, Some(sgf)).unwrap();
    assert_eq!(upgraded.files[SavedGame::read(&upgraded.text, author()).unwrap().sources()[0]], sgf);
}
