use gomoku::record::GameRecord;
use serde_json::json;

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
