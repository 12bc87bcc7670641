//! Small files in other programs' forms, with the values that `index.jsonl` gives them.

use std::{fs, path::Path};

use gomoku::{
    record::{self, GameRecord, Hints},
    rules::{Point, Stone},
};
use serde_json::Value;

use crate::fixtures::fixture;

fn names(points: impl IntoIterator<Item = Point>) -> Vec<String> {
    points.into_iter().map(|point| point.name(15)).collect()
}

fn stones(record: &GameRecord) -> String {
    let game = record.main_line();
    names(game.moves().map(|played| played.point.expect("no case has a pass"))).join(" ")
}

#[test]
fn every_case_has_its_values() {
    for line in fixture("records/cases/index.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let file = case["file"].as_str().unwrap();
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/records/cases").join(file);
        let read = record::read(&fs::read(path).unwrap(), &Hints::default());
        if case["size"].is_null() {
            let doubt = read.map_or_else(|error| error.code(), |records| records[0].warnings()[0].code);
            assert!(matches!(doubt, "syntax" | "skipped-text"), "{file}: {doubt}");
            continue;
        }
        let records = read.expect(file);
        let first = &records[0];
        let setup = records[0].setup();
        assert_eq!(case["size"], setup.size, "{file}");
        // A table never says where its numbers start.
        let is_ambiguous = case["ambiguous"] == true || file.ends_with(".csv");
        assert_eq!(first.reading().is_some(), is_ambiguous, "{file}");
        assert!(records.iter().all(|record| record.warnings().is_empty() != is_ambiguous), "{file}");

        let sorted = |mut names: Vec<String>| {
            names.sort();
            names
        };
        for (key, points) in [("black", &setup.black), ("white", &setup.white)] {
            let expected = case[key].as_str().unwrap_or_default().split_whitespace().map(String::from);
            assert_eq!(sorted(names(points.clone())), sorted(expected.collect()), "{file}");
        }
        let nodes = first.nodes();
        let labels = nodes.iter().flat_map(|node| &node.labels);
        for (key, found) in [
            ("games", Value::from_iter(records.iter().map(stones))),
            ("rule", setup.rule.as_str().into()),
            ("winner", first.main_line().check_win().and_then(|end| end.winner).map(Stone::as_str).into()),
            ("text", first.info.black.as_str().into()),
            ("labels", Value::from_iter(labels.map(|label| label.text.as_str()))),
        ] {
            assert!(case[key].is_null() || case[key] == found, "{file}: {key} is {found}");
        }
    }
}
