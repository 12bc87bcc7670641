//! The bindings of a game in play, called with JavaScript values as the page calls them.

use js_sys::{JSON, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use super::GameInPlay;

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn get(value: &JsValue, key: &str) -> String {
    json(&Reflect::get(value, &key.into()).unwrap())
}

fn in_play(setup: &str, moves: &str, control: &str) -> GameInPlay {
    GameInPlay::new(JSON::parse(setup).unwrap(), moves.into(), JSON::parse(control).unwrap()).ok().unwrap()
}

#[wasm_bindgen_test]
fn stones_and_the_view_follow_the_cursor() {
    let mut in_play = in_play(r#"{"white":[{"x":1,"y":2}]}"#, "h8 pass i8", "null");
    in_play.seek(2.0);
    assert_eq!(in_play.stones(), [1, 2, 1, 0, 7, 7, 0, 1]);
    let pass = r#"[{"action":{"type":"pass"},"seat":"second","stone":"white","number":2}]"#;
    let view = ["step", "length", "winner", "swappable", "recent"].map(|key| get(&in_play.view(), key));
    assert_eq!(view, ["2", "3", "null", "false", pass]);
    assert!(!in_play.seek(f64::NAN));
    assert!(in_play.seek(f64::INFINITY));
    assert_eq!(in_play.stones()[8..], [8, 7, 0, 3]);
    assert!(in_play.seek(-1.0));
    assert!(!in_play.can_undo(JsValue::NULL));
}

#[wasm_bindgen_test]
fn parts_of_a_millisecond_add_up() {
    let mut in_play = in_play("{}", "h8 h9", r#"{"initial_ms":60000,"increment_ms":0}"#);
    for ms in [0.5, f64::NAN, -9.0, 0.75, 0.75] {
        assert!(!in_play.elapse(ms));
    }
    assert_eq!(json(&in_play.clocks()), r#"{"left_ms":{"first":59998,"second":60000},"running":"first"}"#);
    assert!(in_play.elapse(f64::INFINITY));
    assert_eq!(in_play.notation(), "h8 h9 timeout-black");
}
