//! Words beside the moves: what they state is obeyed, and what is left out is quoted.

use gomoku::{record::GameRecord, rules::Rule};

use crate::{brought::position, fault, moves, read, read_all, warnings};

pub fn left_out(record: &GameRecord) -> Vec<&str> {
    record.warnings().iter().filter_map(|warning| warning.found.as_deref()).collect()
}

#[test]
fn stone_lists_among_other_words() {
    for (text, turn) in [
        ("Black: h8, j10, i7. White: i9, g7. White to move.", "white"),
        ("Puzzle 1. Black h8 and j10, i7, White i9 and g7. A win in 2 white", "white"),
        ("Black to play. Black: h8, j10, i7. White: i9, g7. Who wins?", "black"),
        ("Black has h8, j10 and i7, and white has i9 and g7. It is Black's turn.", "black"),
        ("Puzzle 3\nWhite:\ni9 g7\nBlack:\nh8 j10 i7\nTurn: black", "black"),
        ("黑：H8 J10 I7 白：I9 G7 白先", "white"),
        ("黑H8 J10 I7，白I9 G7，该黑走", "black"),
        ("黑先胜：黑H8 J10 I7，白I9 G7，怎么下？", "black"),
        ("Black: h8 j10 i7 White: i9 g7. It's black's move", "black"),
        ("Black: h8 j10 i7 White: i9 g7, black to win in 5", "black"),
        ("黑：H8 J10 I7 白：I9 G7 黑走", "black"),
        ("● h8 j10 i7\n○ i9 g7", "white"),
        ("H8,J10,I7/I9,G7 black to win", "black"),
        ("H8,J10,I7/I9,G7 (black to move)", "black"),
        ("Can black win here? H8,J10,I7/I9,G7", "black"),
        ("Can black win? H8,J10,I7/I9,G7 White to move", "white"),
        ("{\"black\":[\"h8\",\"j10\",\"i7\"],\"white\":[\"i9\",\"g7\"],\"turn\":\"black\"}", "black"),
    ] {
        let record = read(text);
        assert_eq!(
            (position(&record), warnings(&record)),
            (format!("h8j10i7/i9g7 {turn}"), vec![]),
            "{text}"
        );
    }
}

#[test]
fn stone_lists_that_leave_a_doubt() {
    for (text, code) in [
        ("X: h8 j10 i7\nO: i9 g7", "ambiguous"),
        ("O: h8 j10 i7 X: i9 g7", "ambiguous"),
        ("{\"black\":[[8,8],[10,6],[9,9]],\"white\":[[9,7],[7,9]]}", "ambiguous"),
        ("White: (9,7) (7,9)\nBlack: (8,8) (10,6) (9,9)", "ambiguous"),
        ("Black: h8 j10 i7 White: i9 g7. Is k11 good?", "skipped-text"),
        ("Black: h8 j10 i7 White: i9 g7 kk", "skipped-text"),
        ("Is k11 good? H8,J10,I7/I9,G7", "skipped-text"),
        ("H8,J10,I7/I9,G7\nIs k11 good?", "skipped-text"),
    ] {
        let record = read(text);
        assert_eq!(
            (position(&record).as_str(), warnings(&record)),
            ("h8j10i7/i9g7 white", vec![code]),
            "{text}"
        );
    }
    assert_eq!(fault("Black: h8 jj i7 White: i9 g7"), "syntax at line 1, column 11");
}

#[test]
fn remarks_and_swaps_cost_no_moves() {
    for remark in ["{better was h7}", "(better was h7)", "{h7 and\nblack wins}", "[a (very) slow move]"] {
        let record = read(format!("1. h8 i9 2. j10 g7 {remark} 3. i7 h9"));
        assert_eq!((moves(&record).as_str(), record.info.result.as_str()), ("h8 i9 j10 g7 i7 h9", ""));
        assert_eq!(left_out(&record), [remark.replace('\n', " ")]);
    }
    let record = read("h8 swap h9 no swap i9 g7 i8");
    assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8 h9 i9 g7 i8", vec![]));
}

#[test]
fn all_the_moves_that_are_left_out_are_quoted() {
    assert_eq!(left_out(&read("h8 then h9 then i9 g7 i8 or else a1 a2")), ["h8 then h9", "a1 a2"]);
    assert_eq!(left_out(&read("h8 i9 (j9 j8) j10 (a1)")), ["(j9 j8)", "(a1)"]);
    assert_eq!(left_out(&read("After h8 it went: i9 j10")), ["h8"]);
    assert_eq!(
        left_out(&read("h8 (a1 a2 a3 a4 a5 a6 a7 a8 a9 b1 b2 b3 b4) i9")),
        ["(a1 a2 a3 a4 a5 a6 a…1 b2 b3 b4)"]
    );
}

#[test]
fn a_stated_size_and_rule_hold() {
    for text in [
        "Size: 19\nRule: renju\nMoves: j10 k11 l12",
        "Board 19x19, renju\nj10 k11 l12",
        "j10 k11 l12\n19 × 19 board, Renju rules",
        "19路，有禁手：j10 k11 l12",
        "{\"size\":19,\"rule\":\"renju\",\"moves\":[\"j10\",\"k11\",\"l12\"]}",
        "{\n \"moves\": [\"j10\", \"k11\", \"l12\"],\n \"board_size\": 19,\n \"rule\": \"renju\"\n}",
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("j10 k11 l12", vec![]), "{text}");
        assert_eq!((record.setup().size, record.setup().rule), (19, Rule::Renju), "{text}");
        assert!(!record.assumed().size && !record.assumed().rule, "{text}");
    }
    for text in ["Size: 19\n(10,10) (11,9)", "19x19\nH8,J9/I9", "size=19\nBlack: h8 j9\nWhite: i9"] {
        assert_eq!(read(text).setup().size, 19, "{text}");
    }
    let assumed = read("Caro vs Bob, a standard opening with a 4x3 on board 12\nh8 i9").assumed();
    assert!(assumed.size && assumed.rule);
}

#[test]
fn a_stated_result_is_kept() {
    for (words, result) in [
        ("0-1", "W+"),
        ("1-0", "B+"),
        ("½-½", "0"),
        ("white resigns", "B+R"),
        ("{Black lost on time}", "W+T"),
        ("白胜", "W+"),
        ("\nResult: draw", "0"),
    ] {
        let record = read(format!("h8 i9 j10 {words}"));
        assert_eq!((moves(&record).as_str(), &*record.info.result), ("h8 i9 j10", result), "{words}");
        assert!(record.warnings().is_empty(), "{words}");
    }
    assert_eq!(read("1. h8 i9 2. j10 black 3. g7 1-0").info.result, "W+");
}

#[test]
fn each_game_has_its_own_statements() {
    for text in [
        "h8 i9 j10 1-0\n19x19\nh8 h9 h10 0-1\nh8 g7 g8",
        "h8 i9 j10\nBlack wins\n\nSize: 19\nh8 h9 h10\nWhite wins\n\nh8 g7 g8",
        "黑胜\nh8 i9 j10\n19路 白胜\nh8 h9 h10\nh8 g7 g8",
    ] {
        let games = read_all(text);
        let facts: Vec<_> = games.iter().map(|game| (game.setup().size, &*game.info.result)).collect();
        assert_eq!(facts, [(15, "B+"), (19, "W+"), (19, "")], "{text}");
    }
}

#[test]
fn a_statement_that_cannot_hold_is_quoted() {
    for words in ["Size: 30", "15x20", "Rule: pente", "Black to move"] {
        assert_eq!(left_out(&read(format!("{words}\nh8 i9 j10"))), [words]);
    }
    assert_eq!(left_out(&read("h8 i9 j10 1-0 white wins")), ["white wins"]);
    assert_eq!(left_out(&read("19x19 https://gomocalc.com/#/h8i9")), ["19x19"]);
}

#[test]
fn an_id_in_a_link_does_not_pass_for_a_game() {
    assert_eq!(fault("https://example.com/game/a3f9c2d1"), "not-a-record");
    for link in ["https://example.com/game/k3m9c2", "https://example.com/#/a3f9c2d1"] {
        assert_eq!(warnings(&read(link)), ["ambiguous"], "{link}");
    }
    assert!(read("https://example.com/?moves=a3f9c2d1").warnings().is_empty());
}

#[test]
fn an_ending_with_no_colour_is_that_of_the_side_to_move() {
    for (text, result) in [
        ("h8 i9 j10 resign", "B+R"),
        ("h8, i9, Resigns.", "W+R"),
        ("1. h8 i9 2. resign", "W+R"),
        ("1. h8 i9\n2. j10 resign", "B+R"),
        ("h8\ni9\nresigned\n", "W+R"),
        ("h8 i9 (resign)", "W+R"),
        ("h8 i9 j10 认输", "B+R"),
        ("h8 i9 timeout", "W+T"),
        ("h8 i9 j10 resign 0-1", "W+R"),
        ("h8 i9 j10 black resign", "W+R"),
    ] {
        let record = read(text);
        assert_eq!((&*record.info.result, warnings(&record)), (result, vec![]), "{text}");
        assert_eq!(moves(&record), if text.contains("j10") { "h8 i9 j10" } else { "h8 i9" }, "{text}");
    }
    assert_eq!(read("8,8\n9,7\nresign").info.result, "W+R");
    let games = read_all("h8 i9 j10\nresign\nh8 h9 h10 h11 resign\nh8 g7 g8");
    assert_eq!(games.iter().map(|game| &*game.info.result).collect::<Vec<_>>(), ["B+R", "W+R", ""]);
}

#[test]
fn a_resignation_that_ends_nothing_gives_no_result() {
    for text in ["h8 i9\nresign\nj10", "h8 (resign) i9", "8,8\nresign\n9,7", "h8 i9 j10 add-two g7 h9 resign"]
    {
        let record = read(text);
        assert!(record.info.result.is_empty() && warnings(&record).contains(&"skipped-text"), "{text}");
    }
    for text in ["h8 i9 j10 should I resign", "h8 i9 j10 resign?"] {
        assert_eq!(read(text).info.result, "", "{text}");
    }
    assert_eq!(left_out(&read("h8 i9 resign ½-½")), ["resign"]);
}
