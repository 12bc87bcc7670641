//! Telling omok from Renju, and Swap1 from Taraguchi-10, where a text has the same words for both.

use gomoku::{
    record::{Format, GameRecord, Hints},
    rules::{Game, Opening, Rule, Setup},
};

use crate::{moves, read, read_with, warnings};

#[test]
fn omok_is_named_in_english_or_korean_and_gomoku_is_not_omok() {
    for (header, rule) in [
        ("Rule: omok", Rule::Omok),
        ("Rule: Omok rules", Rule::Omok),
        ("규칙: 일반룰", Rule::Omok),
        ("룰: 일반 룰", Rule::Omok),
        ("규칙: 렌주룰", Rule::Renju),
        ("규칙: 고모쿠룰", Rule::Standard),
    ] {
        let record = read(format!("{header}\nh8 i9 j10"));
        assert_eq!((record.setup().rule, warnings(&record)), (rule, vec![]), "{header}");
    }
    assert_eq!(read("(;GM[4]SZ[15]RU[Gomoku];B[hh])").setup().rule, Rule::Freestyle);
}

#[test]
fn a_foul_by_white_is_omok_in_every_format() {
    let game = Game::from_notation(Setup::new(15, Rule::Omok), "a1 f8 a3 g8 a5 h6 a7 h7 a9 foul-h8").unwrap();
    for format in [Format::Sgf, Format::Link, Format::Moves, Format::Psq] {
        assert_eq!(read(GameRecord::new(&game).write(format).unwrap()).main_line(), game, "{format:?}");
    }
    assert!(GameRecord::new(&game).write(Format::Sgf).unwrap().contains("RE[B+F]"));
}

#[test]
fn a_foul_by_black_is_renju_unless_omok_is_named() {
    let text = "f8 a1 g8 a3 h6 a5 h7 a7 foul-h8";
    assert_eq!(read(text).setup().rule, Rule::Renju);
    assert_eq!(read(format!("Rule: omok\n{text}")).setup().rule, Rule::Omok);
}

#[test]
fn one_choice_after_one_stone_is_swap1_unless_taraguchi_fits_too() {
    for (header, text, opening) in [
        ("", "b2 black", Opening::Swap1),
        ("", "h8 black i9 j10", Opening::Swap1),
        ("", "h8 white a1", Opening::Swap1),
        ("", "h8 white h9 black", Opening::Taraguchi10),
        ("", "h8 black", Opening::Taraguchi10),
        ("Rule: freestyle\n", "h8 black", Opening::Swap1),
        ("Size: 19\n", "j10 black", Opening::Swap1),
    ] {
        let record = read(format!("{header}{text}"));
        assert_eq!((record.setup().opening, moves(&record).as_str()), (opening, text), "{header}{text}");
    }
    let hinted = read_with("h8 black", Hints { rule: Some(Rule::Omok), ..Hints::default() });
    assert_eq!((hinted.setup().opening, hinted.setup().rule), (Opening::Swap1, Rule::Omok));
    // The opener won, and had White.
    assert_eq!(read("c2 black d4 e5 1-0").info.result, "W+");
}
