//! Games and problem books as JSON.

use gomoku::{record::Format, rules::Rule};

use crate::{fault, left_out, moves, other_programs::position, read, read_all, warnings};

#[test]
fn moves_in_any_form_under_any_wrapper() {
    for text in [
        r#"{"moves": ["h8", "i9", "j10"], "winLine": ["a1", "a2", "a3"]}"#,
        r#"{"Moves": "h8i9j10"}"#,
        r#"[{"x": 7, "y": 7}, {"x": 8, "y": 6}, {"x": 9, "y": 5}]"#,
        r#"{"game": {"history": [{"row": 7, "col": 7, "player": 1}, {"row": 6, "col": 8, "player": 2}, {"row": 5, "col": 9, "player": 1}]}}"#,
        r#"{"moves": [{"move": 1, "pos": "h8"}, {"move": 2, "pos": "i9"}, {"move": 3, "pos": "j10"}]}"#,
        "A title\n{\"moves\": [{\"x\": \"H\", \"y\": 8}, {\"x\": \"I\", \"y\": 9}, {\"x\": \"J\", \"y\": 10}]}",
        "{\"x\": 7, \"y\": 7}\n{\"x\": 8, \"y\": 6}\n{\"x\": 9, \"y\": 5}\n",
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8 i9 j10", vec![]), "{text}");
        assert_eq!(record.format(), Some(Format::Json), "{text}");
    }
    for text in [r#"{"moves": [[8, 8], [9, 7]]}"#, r#"[{"x": 8, "y": 8}, {"x": 9, "y": 7}]"#] {
        assert_eq!(
            (moves(&read(text)).as_str(), warnings(&read(text))),
            ("h8 i9", vec!["ambiguous"]),
            "{text}"
        );
    }
}

#[test]
fn settings_hold_or_are_quoted() {
    let record =
        read(r#"{"board_size": 19, "rule": "renju", "black": "Ann", "winner": 2, "moves": ["j10"]}"#);
    assert_eq!((record.setup().size, record.setup().rule), (19, Rule::Renju));
    assert_eq!((&*record.info.black, &*record.info.result), ("Ann", "W+"));
    assert_eq!(left_out(&read(r#"{"size": 30, "moves": ["h8"]}"#)), ["size: 30"]);
}

#[test]
fn a_book_has_a_position_for_each_problem() {
    let book = read_all(
        r#"{"defaultSettings": {"side": 2, "rule": 2}, "puzzles": [
            {"stones": "H8I9J9K9", "blackStones": "", "whiteStones": ""},
            {"blackStones": "H8J9", "whiteStones": "I9", "side": 1}]}"#,
    );
    assert_eq!(book.iter().map(position).collect::<Vec<_>>(), ["h8j9/i9k9 white", "h8j9/i9 black"]);
    assert!(book.iter().all(|game| game.setup().rule == Rule::Renju && !game.assumed().turn));
    let older = read_all(r#"[["H8,1", "I9,2", "J9,1"], ["A1,2", "B2,1"]]"#);
    assert_eq!(older.iter().map(position).collect::<Vec<_>>(), ["h8j9/i9 white", "b2/a1 black"]);
    let board = read(r#"{"board": ["B....", ".W...", ".....", ".....", "....."], "turn": "white"}"#);
    assert_eq!(position(&board), "a5/b4 white");
}

#[test]
fn faults_are_named() {
    assert_eq!(fault(r#"{"moves": ["h8", "i9""#), "truncated at line 1, column 22");
    assert_eq!(fault("{\"moves\":\n [\"h8\" \"i9\"]}"), "syntax at line 2, column 8");
    assert_eq!(fault(r#"{"moves": ["h8", "jj"]}"#), "syntax at line 1, column 18");
    assert_eq!(fault(r#"{"moves": ["h8", "z9"]}"#), "out-of-range at line 1, column 19");
    let twice = r#"[{"pos": "h8", "color": "black"}, {"pos": "i9", "color": "black"}]"#;
    assert_eq!(warnings(&read(twice)), ["ambiguous"]);
}
