//! What happens where a file leaves the rule open, or breaks it.

use gomoku::{
    record::Hints,
    rules::{Reason, Rule, Stone},
};

use crate::{lines, moves, read, read_with, warnings};

const OVERLINE: &str = "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1 d8";
const CAPPED_FIVE: &str = "b8 a8 c8 g8 d8 a1 e8 c1 f8";
const DOUBLE_THREE: &str = "f8 a1 g8 a3 h9 a5 h10 a7 h8";

fn under(rule: Rule) -> Hints<'static> {
    Hints { rule: Some(rule), ..Hints::default() }
}

#[test]
fn an_open_rule_is_one_that_allows_every_move() {
    for (text, rule) in [
        (OVERLINE.to_owned(), Rule::Freestyle),
        (format!("{OVERLINE} k1"), Rule::Standard),
        (format!("{CAPPED_FIVE} k1"), Rule::Caro),
    ] {
        let record = read(&text);
        assert_eq!((record.setup().rule, record.assumed().rule, moves(&record)), (rule, true, text));
    }
}

#[test]
fn an_open_size_is_a_usual_one_that_holds_every_move() {
    for (text, size) in [("h8", 15), ("h16", 19), ("t1", 20), ("a21", 22), ("16,1\n", 20), ("(;B[pa])", 19)] {
        let record = read(text);
        assert_eq!((record.setup().size, record.assumed().size), (size, true), "{text}");
    }
}

#[test]
fn hints_are_obeyed_even_if_they_cut_the_game() {
    let record = read_with(format!("{OVERLINE} k1"), under(Rule::Freestyle));
    assert_eq!((moves(&record).as_str(), warnings(&record)), (OVERLINE, vec!["game-over"]));
    let record = read_with("h8 a16 b1", Hints { size: Some(15), ..Hints::default() });
    assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8", vec!["off-board"]));
}

#[test]
fn an_illegal_move_cuts_only_its_own_line() {
    let record = read("(;B[hh](;W[ig];B[hh];W[aa](;B[bb])(;B[cc]))(;W[hg];B[aa]))");
    assert_eq!(lines(&record), ["h8 i9", "h8 h9 a15"]);
    let [warning] = record.warnings() else { panic!("{record:?}") };
    assert_eq!((warning.code, warning.message.as_str()), ("occupied", "move 3: h8 is occupied"));
    assert_eq!((warning.number, warning.after.as_deref()), (Some(3), Some("h8 i9")));
}

#[test]
fn a_renju_game_that_ends_on_a_forbidden_move_is_lost_by_black() {
    let game = read_with(DOUBLE_THREE, under(Rule::Renju)).main_line();
    let outcome = game.check_win().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Stone::White), Reason::Foul));

    let played_on = read_with(format!("{DOUBLE_THREE} o1"), under(Rule::Renju));
    assert_eq!((played_on.main_line().history().len(), warnings(&played_on)), (8, vec!["forbidden"]));
}
