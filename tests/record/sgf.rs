use gomoku::{
    record::{Format, Hints},
    rules::{Point, Rule, Stone},
};

use crate::{fault, lines, moves, read, read_all, read_with, warnings};

#[test]
fn the_ways_that_real_files_bend_the_standard() {
    for text in [
        "(;GM[4]SZ[15];B[hh];W[ig])",
        "(;GM[1]CA[gb2312];B[hh];W[ig])",
        "(;GM[5]SZ[15:15]B[hh]W[ig])",
        "(GM[4];B[hh];;W[ig];)",
        "( ;SiZe[15] ;Black [hh]\r\n(\r\n;White[ig]) )",
        "(;gm[4];b[hh];w[ig])",
        "(;GM[4];B[HH];W[IG])",
        "Game 1 (final; rated)\n\n(;B[hh];W[ig])\nThe end :)",
        "\u{FEFF}(;B[hh];W[ig])\x1A",
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8 i9", vec![]), "{text}");
    }
}

#[test]
fn variations_keep_their_order_and_the_first_is_the_main_line() {
    let record = read("(;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[hg]))");
    assert_eq!(lines(&record), ["h8 i9 a15", "h8 i9 b14", "h8 h9"]);
    assert_eq!(lines(&read("(;B[hh](;)(;W[hg]))")), ["h8", "h8 h9"]);
}

#[test]
fn notes_go_to_their_move() {
    let record = read("(;C[root];C[a\\]b\\\nc]B[hh]LB[aa:x]LB[bb:y][zz];C[more]TR[cc])");
    let [root, first] = &record.nodes()[..] else { panic!("{record:?}") };
    assert_eq!((root.comment.as_str(), first.comment.as_str()), ("root", "a]bc\nmore"));
    assert_eq!(first.labels.iter().map(|label| &label.text).collect::<Vec<_>>(), ["x", "y"]);
    assert_eq!(first.properties["TR"], ["cc"]);
}

#[test]
fn tt_is_a_pass_only_where_it_is_no_point() {
    assert_eq!(moves(&read("(;SZ[19];B[tt];W[aa];B[])")), "pass a19 pass");
    assert_eq!(moves(&read("(;SZ[20];B[tt])")), "t1");
    assert_eq!(moves(&read("(;B[hh];W[tt])")), "h8 pass");
}

#[test]
fn set_up_stones_with_ranges_and_erasures() {
    let record = read("(;AB[aa:bb]AW[cc];AE[ab];W[hh])");
    let setup = record.setup();
    assert_eq!(setup.black, [Point::new(0, 0), Point::new(1, 0), Point::new(1, 1)]);
    assert_eq!((&setup.white[..], setup.turn), (&[Point::new(2, 2)][..], Stone::White));
    assert_eq!(read("(;AB[aa]AW[bb]PL[W])").setup().turn, Stone::White);
    assert_eq!(read("(;AB[aa]PL[B])").setup().turn, Stone::Black);
}

#[test]
fn stones_set_up_later_begin_another_game() {
    let [game, rest] = &read_all("(;B[hh];W[ig];AE[hh]AB[aa];W[bb])")[..] else { panic!() };
    assert_eq!((moves(game).as_str(), warnings(game)), ("h8 i9", vec!["late-setup"]));
    assert_eq!(
        (&rest.setup().black[..], &rest.setup().white[..]),
        (&[Point::new(0, 0)][..], &[Point::new(8, 6)][..])
    );
    assert_eq!(moves(rest), "b14");

    let problems = read_all("(;SZ[15](;AB[aa];B[hh])(;AB[bb];B[ig]))");
    assert_eq!(
        problems.iter().map(|one| (one.setup().black.len(), moves(one))).collect::<Vec<_>>(),
        [(1, "h8".into()), (1, "i9".into())]
    );
}

#[test]
fn a_move_out_of_turn_keeps_its_colour() {
    let record = read("(;B[hh];B[ig])");
    assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8 pass i9", vec!["out-of-turn"]));
}

#[test]
fn the_rule_and_the_result() {
    for (name, rule) in
        [("4", Rule::Renju), ("1", Rule::Standard), ("Soosyrv-8", Rule::Renju), ("Caro", Rule::Caro)]
    {
        let record =
            read_with(format!("(;RU[{name}])"), Hints { rule: Some(Rule::Freestyle), ..Hints::default() });
        assert_eq!((record.setup().rule, record.assumed().rule), (rule, false));
        assert!(record.write(Format::Sgf).unwrap().contains(&format!("RU[{name}]")));
    }
    assert_eq!(moves(&read("(;RE[W+R];B[hh])")), "h8 resign-black");
    let on_points = read("(;RE[B+1];B[hh])");
    assert_eq!((moves(&on_points).as_str(), on_points.info.result.as_str()), ("h8", "B+1"));
}

#[test]
fn several_games() {
    let games = read_all("(;SZ[15];B[hh])\nand\n(;SZ[19];B[jj])");
    assert_eq!(games.iter().map(moves).collect::<Vec<_>>(), ["h8", "j10"]);
}

#[test]
fn faults_are_located() {
    assert_eq!(fault("(;B[hh]\n;W[ig"), "truncated at line 2, column 3");
    assert_eq!(fault("(;B[hh];W"), "truncated at line 1, column 9");
    assert_eq!(fault("(;B[hh](;W[ig])"), "truncated at line 1, column 16");
    assert_eq!(fault("(;C[五子棋];B[wa])"), "out-of-range at line 1, column 12");
    assert_eq!(fault("(;SZ[23])"), "out-of-range at line 1, column 6");
    assert_eq!(fault("(;SZ[15:19])"), "out-of-range at line 1, column 6");
    assert_eq!(fault("(;SZ[15]AB[pp])"), "out-of-range at line 1, column 12");
    assert_eq!(fault("(;B[j10])"), "syntax at line 1, column 5");
    assert_eq!(fault("(;C[a [b] c];B[hh])"), "syntax at line 1, column 11");
    assert_eq!(fault("(;B[hh]);W[ig])"), "syntax at line 1, column 9");
    assert_eq!(fault("(;GKV[2])"), "newer-version");
}

#[test]
fn unicode_is_read_whatever_is_declared() {
    let text = "\u{FEFF}(;CA[gb2312]C[五子\r\n棋];B[hh])";
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    for bytes in
        [text.into(), text[3..].into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] as [Vec<u8>; 4]
    {
        assert_eq!(read(bytes).nodes()[0].comment, "五子\n棋");
    }
}

#[test]
fn a_legacy_encoding_is_the_declared_one_or_else_detected() {
    for (charset, bytes, expected) in [
        ("ISO-8859-1", &b"P\xE4\xE4suke"[..], "Pääsuke"),
        ("", b"P\xE4\xE4suke", "Pääsuke"),
        ("", b"\xC8\xE2\xE0\xED\xEE\xE2", "Иванов"),
        ("Shift_JIS", b"\x92\x86\x91\xBA\x96\xCE", "中村茂"),
        ("gb2312", b"\xD6\xB1", "直"),
        // The last character ends in the byte of a backslash.
        ("UTF-8", b"\xCE\xE5\xD7\xD3\xC6\xE5\xD5\x5C", "五子棋誠"),
    ] {
        assert_eq!(read([b"(;CA[", charset.as_bytes(), b"]PB[", bytes, b"])"].concat()).info.black, expected);
    }
}

#[test]
fn shapes_and_judgements_stay_on_their_node() {
    let text = "(;GKO[swap2];B[hh]TE[1]TR[aa];W[ig]BM[2]SQ[bb];B[jj]DO[]CR[cc];GKA[white]IT[]MA[dd];W[aa])";
    let record = read(read(text).write(Format::Sgf).unwrap());
    let names = record.nodes().into_iter().map(|node| node.properties.keys().cloned().collect::<String>());
    assert_eq!(names.collect::<Vec<_>>(), ["", "TETR", "BMSQ", "CRDO", "ITMA", ""]);
}
