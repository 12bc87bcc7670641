//! Lists that could be taken for another game than the one that was meant.

use gomoku::{
    record::Format,
    rules::{Rule, Stone},
};

use crate::{fault, fixtures::fixture, moves, read, read_all, warnings};

#[track_caller]
fn assert_reads(text: &str, expected: &str, codes: &[&str]) {
    let record = read(text);
    assert_eq!((moves(&record).as_str(), &warnings(&record)[..]), (expected, codes), "{text}");
}

fn games(text: &str) -> Vec<String> {
    read_all(text).iter().map(moves).collect()
}

#[test]
fn a_foul_implies_renju() {
    let text = "a8 a15 b8 c15 c8 e15 e8 g15 f8 i15 foul-d8";
    let record = read(text);
    assert_eq!(record.setup().rule, Rule::Renju);
    assert_eq!(record.main_line().check_win().unwrap().winner, Some(Stone::White));
    assert_eq!(record.write(Format::Moves).unwrap(), text);
    assert_reads("h8 i9 foul-j10", "h8 i9", &["invalid-argument"]);
}

#[test]
fn every_link_starts_a_game() {
    for between in ["\n", " ", "\nand\n"] {
        let text = format!("https://gomocalc.com/#/h8i9j10{between}https://gomocalc.com/#/g7g8g9");
        assert_eq!(games(&text), ["h8 i9 j10", "g7 g8 g9"]);
    }
    assert_reads("a1 a2\nhttps://www.playok.com/p/?g=gm+h8+i9+j10", "h8 i9 j10", &["skipped-text"]);
}

#[test]
fn a_dividing_line_is_no_pass() {
    for line in ["---", "----", "----------", "———", "—"] {
        assert_reads(&format!("h8 i9\n{line}\nj10 g7\n{line}"), "h8 i9 j10 g7", &[]);
    }
    assert_reads("h8 -- i9", "h8 pass i9", &[]);
}

#[test]
fn a_long_dash_is_a_pass_where_it_fills_a_turn() {
    let export = String::from_utf8_lossy(fixture("records/playok.txt").as_ref()).into_owned();
    for dash in ["—", "–"] {
        assert_eq!(games(&export.replace("--", dash)), games(&export));
        assert_reads(&format!("1. h8 i9 2. g7 {dash} 3. f6 e5 1–0"), "h8 i9 g7 pass f6 e5", &[]);
    }
    for text in ["h8 — i9 — j10", "1. h8 – i9 2. j10", "1 — h8\n2 — i9\n3 — j10"] {
        assert_reads(text, "h8 i9 j10", &[]);
    }
}

#[test]
fn a_title_that_looks_like_a_point_is_not_played() {
    for text in ["D4\nh8 i9", "v1.2\nh8 i9", "v1.2\nh8\ni9", "D4\n1. h8\n2. i9", "D4\ngomocalc.com/#/h8i9"] {
        assert_reads(text, "h8 i9", &["skipped-text"]);
    }
    assert_eq!(games("D4\nh8 h9 j10\n\nI7\nh8 i9 i7"), ["h8 h9 j10", "h8 i9 i7"]);
    assert_reads("d4\nh8\ni9", "d4 h8 i9", &[]);
    assert_reads("h8\ni9 j10", "h8 i9 j10", &[]);
}

#[test]
fn a_variation_in_brackets_is_left_out() {
    for text in ["h8 i9 (j9 j8) j10", "h8 i9 [j9 (a1)\nj8] j10", "1. h8 i9（2. j9 j8）2. j10"] {
        assert_reads(text, "h8 i9 j10", &["skipped-text"]);
    }
    assert_reads("[Event \"?\"]\n1. h8 i9 (1. j9) 2. j10", "h8 i9 j10", &["skipped-text"]);
    for text in ["(h8, i9) (j10)", "(1) h8 (2) i9 (3) j10", "[\n\"h8\",\n\"i9\",\n\"j10\"\n]"] {
        assert_reads(text, "h8 i9 j10", &[]);
    }
}

#[test]
fn moves_listed_by_player_do_not_pass_for_a_sequence() {
    assert_eq!(warnings(&read("Ann: h8 j10 k11\nBob: i9 g7")), ["skipped-text"; 2]);
}

#[test]
fn moves_with_labels() {
    for text in [
        "第1手 h8\n第2手 i9\n第3手 j10",
        "第 1 步：黑棋h8，第 2 步：白棋i9，第 3 步：黑棋j10",
        "第一手 h8\n第二手 i9\n第三手 j10",
        "Move 1: h8\nMove 2: i9\nmove 3: j10",
        "黑棋 h8 白棋 i9 黑棋 j10",
        "https://www.playok.com/p/?g=gm+h8+i9+j10",
    ] {
        assert_reads(text, "h8 i9 j10", &[]);
    }
}

#[test]
fn a_psq_that_lost_its_line_breaks_is_refused() {
    assert_eq!(fault("Piskvorky 15x15, 11:11, 0 8,8,0 9,9,0"), "syntax at line 1, column 27");
    assert_eq!(fault("Piskvorky 15x15, 11:11, 08,8,0\n9,9,0"), "syntax at line 1, column 28");
}

#[test]
fn a_column_of_move_numbers_is_no_coordinate() {
    assert_reads("1,8,8\n2,9,9\n3,7,9\n4,7,7", "h8 i7 g7 g9", &["ambiguous"]);
    assert_reads("1,8,0\n2,9,0\n3,7,0", "a8 b7 c9", &["ambiguous"]);
    assert_reads("x,y,ms\n1,8,8\n2,9,9", "a8 b7", &["ambiguous"]);
}

#[test]
fn a_letter_may_stand_apart_from_its_number() {
    for text in [
        "H 8, I 9, J 10",
        "h-8 i-9 j-10",
        "h – 8; i – 9; j – 10.",
        "1. H 8 I 9 2. J 10",
        "1 H 8\n2 I 9\n3 J 10",
        "H,8\nI,9\nJ,10",
        "(H, 8) (I, 9) (J, 10)",
        "B H 8 W I 9 B J 10",
        "15 x 15\nMoves: H 8, I 9, J 10",
        "h8 i-9 j-10",
    ] {
        assert_reads(text, "h8 i9 j10", &[]);
    }
    assert_eq!(read("Black: H 8, J 9\nWhite: I 9").setup().black.len(), 2);
    assert_eq!(fault("H 8, I 9, J 30"), "out-of-range at line 1, column 11");
}

#[test]
fn letters_and_numbers_that_may_be_no_points_are_not_joined() {
    for text in ["B 8,8", "I got a 4 and a 3", ". . . . O 5", "x 8 y 9"] {
        assert_eq!(fault(text), "not-a-record", "{text}");
    }
    assert_reads("A 1\nh8 i9", "h8 i9", &[]);
    for text in ["8 H 9 I 10 J 11 K", "1. H 8 I 2. J 10 K 11"] {
        assert!(warnings(&read(text)).contains(&"skipped-text"), "{text}");
    }
}

#[test]
fn an_openings_code_before_its_moves_is_not_played() {
    for text in ["D4: h8 i9 j8", "I7 - h8 i9 j8", "D11 — h8-i9-j8", "I2\th8 i9 j8", "D3 1. h8 i9 2. j8"] {
        assert_reads(text, "h8 i9 j8", &["skipped-text"]);
    }
    for text in ["d4 - h8 - i9 - j8", "d4-h8, i9-j8", "d4\th8\ni9\tj8", "d4 h8 i9 j8"] {
        assert_reads(text, "d4 h8 i9 j8", &[]);
    }
}

#[test]
fn a_mark_for_a_missing_move_is_not_closed_in_silence() {
    for text in [
        "h8 i9 ? i8 h7",
        "h8,i9,??,i8,h7",
        "h8 i9 [?] i8 h7",
        "h8\ni9\n?\ni8\nh7",
        "h8 i9 i8 ... h7",
        "h8 i9… i8 h7",
        "... h8 i9 i8 h7",
        "1... h8 2. i9 i8 3. h7",
    ] {
        assert_eq!(moves(&read(text)), "h8 i9 i8 h7", "{text}");
        assert_eq!(warnings(&read(text))[0], "skipped-text", "{text}");
    }
    for text in ["h8? i9! i8?! h7!?", "1. h8 1... i9 2. i8 2... h7", "h8 i9\n# why?\ni8 h7..."] {
        assert_reads(text, "h8 i9 i8 h7", &[]);
    }
}
