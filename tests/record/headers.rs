//! `Key: value` lines beside typed moves.

use gomoku::{record::GameRecord, rules::Rule};

use crate::{left_out, moves, other_programs::position, read, read_all, warnings};

fn players(record: &GameRecord) -> String {
    format!("{}/{}", record.info.black, record.info.white)
}

#[test]
fn a_colour_and_a_colon_give_a_name() {
    for (names, expected) in [
        ("Black: Ann\nWhite: Bob", "Ann/Bob"),
        ("white = Bob\n\nblack player = Ann", "Ann/Bob"),
        ("# Black: Ann\n# White: Bob", "Ann/Bob"),
        ("**Black:** Ann\n**White:** Bob", "Ann/Bob"),
        ("Black: Lee, Ann (1850)\nWhite: Mr White", "Lee, Ann (1850)/Mr White"),
        ("Black: k9master\nWhite: bob_7", "k9master/bob_7"),
        ("黑方：李白\n白方：张三", "李白/张三"),
    ] {
        for text in [format!("{names}\nh8 i9 j10"), format!("1. h8 i9\n2. j10\n\n{names}")] {
            let record = read(&text);
            assert_eq!((players(&record), moves(&record)), (expected.into(), "h8 i9 j10".into()), "{text}");
            assert!(record.warnings().is_empty(), "{text}");
        }
    }
    assert_eq!(left_out(&read("Black: h8\nWhite: jj")), ["White: jj"]);
}

#[test]
fn every_shape_takes_headers() {
    for game in ["Black: h8 j9\nWhite: i9", "8,8\n9,7", "778695", ".....\n.X...\n..O..\n.....\n....."] {
        let record = read(format!("Black: Ann\nWhite: Bob\nRule: standard\n{game}"));
        assert_eq!((players(&record).as_str(), record.setup().rule), ("Ann/Bob", Rule::Standard), "{game}");
    }
    assert_eq!(position(&read("Black: h8 j9\nWhite: i9\nTo move: Black")), "h8j9/i9 black");
}

#[test]
fn a_stated_size_and_rule_hold() {
    for text in [
        "Size: 19\nRule: renju\nMoves: j10 k11 l12",
        "j10 k11 l12\n19 × 19\nRules = Renju",
        "19路\n规则：有禁手\nj10 k11 l12",
        "\"Board size: 19x19\",,\n\"Rule: renju\",,\nj10,k11,l12",
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("j10 k11 l12", vec![]), "{text}");
        assert_eq!((record.setup().size, record.setup().rule), (19, Rule::Renju), "{text}");
        assert!(!record.assumed().size && !record.assumed().rule, "{text}");
    }
}

#[test]
fn a_score_or_a_header_gives_the_result() {
    for (words, result) in
        [("0-1", "W+"), ("1–0", "B+"), ("½-½", "0"), ("\nResult: draw", "0"), ("\nWinner: white", "W+")]
    {
        let record = read(format!("h8 i9 j10 {words}"));
        assert_eq!((&*record.info.result, warnings(&record)), (result, vec![]), "{words}");
    }
    assert_eq!(read("1. h8 i9 2. j10 black 3. g7 1-0").info.result, "W+");
}

#[test]
fn each_game_has_its_own_headers_and_keeps_the_last_size() {
    for text in [
        "h8 i9 j10 1-0\n19x19\nh8 h9 h10 0-1\nh8 g7 g8",
        "h8 i9 j10\nResult: 1-0\n\nSize: 19\nh8 h9 h10\nResult: W+\n\nh8 g7 g8",
        "Winner: black\nh8 i9 j10\nSize: 19\nWinner: white\nh8 h9 h10\nh8 g7 g8",
    ] {
        let games = read_all(text);
        let facts: Vec<_> = games.iter().map(|game| (game.setup().size, &*game.info.result)).collect();
        assert_eq!(facts, [(15, "B+"), (19, "W+"), (19, "")], "{text}");
    }
}

#[test]
fn a_header_that_cannot_hold_is_quoted() {
    for header in ["Size: 30", "15x20", "Rule: pente", "Rule: not renju", "Turn: black"] {
        assert_eq!(left_out(&read(format!("{header}\nh8 i9 j10"))), [header]);
    }
    assert_eq!(left_out(&read("Result: 0-1\nh8 i9 j10 1-0")), ["1-0"]);
    assert_eq!(left_out(&read("19x19 https://gomocalc.com/#/h8i9")), ["19x19"]);
}

#[test]
fn a_title_that_may_state_something_is_quoted() {
    for title in [
        "White first",
        "白先",
        "Problem 3, ход белых",
        "Black's own",
        "Размер: 19",
        "Правила: рэндзю",
        "Luật: caro",
        "Velikost = 20",
        "Доска 19х19",
        "Rule renju",
    ] {
        assert_eq!(left_out(&read(format!("{title}\nh8 i9 j10"))), [title]);
    }
    for title in
        ["Game 2: Ann v Bob", "Ann (Black) v Bob (White)", "Black: Ann, White: Bob", "Group B", "The final:"]
    {
        assert!(read(format!("{title}\nh8 i9 j10")).warnings().is_empty(), "{title}");
    }
    let record = read("Board size 19\n規則：有禁手\nk10 l11 m10");
    assert_eq!((record.setup().size, record.setup().rule, warnings(&record)), (19, Rule::Renju, vec![]));
}
