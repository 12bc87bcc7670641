//! The line-based formats: move lists, Piskvork, PlayOK and opening lists.

use gomoku::{
    record::{Format, Hints},
    rules::{Opening, Rule},
};

use crate::{fault, fixtures::fixture, moves, read, read_all, read_with, warnings};

#[test]
fn move_lists_as_people_type_them() {
    for text in [
        "h8 i9 j10 g7",
        "H8I9J10G7",
        "h8,i9, j10;g7.",
        "h8，i9、j10，g7。",
        "Ｈ８\u{3000}ｉ９\u{A0}j10-g7",
        "1. h8 i9 2. j10 g7 1-0",
        "1.h8 2.i9 3.j10 4.g7",
        "1) h8\r2) i9\r3) j10\r4) g7\r",
        "1. Black h8\n2. White i9\n3. Black j10\n4. White g7",
        "黑h8 白i9 黑j10 白g7",
        "Moves: h8 i9 j10 g7",
        "My best game, 15x15\n2026-12-25\n\nh8 i9\n\n# a remark\nj10 g7\n",
        "第1局：黑胜\nh8 i9 j10 g7",
        "Black vs White\n-----\nh8 i9 j10 g7",
        "[\"h8\", \"i9\", \"j10\", \"g7\"]",
        "https://www.gomocalc.com/#/h8i9j10g7",
        "see https://gomocalc.com/#/h8i9j10g7 for more",
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8 i9 j10 g7", vec![]), "{text}");
    }
}

#[test]
fn a_slip_in_a_move_list_is_never_passed_over_in_silence() {
    assert_eq!(fault("h8 i9 w10"), "out-of-range at line 1, column 7");
    assert_eq!(fault("h8 i23"), "out-of-range at line 1, column 4");
    assert_eq!(fault("h8 i0"), "out-of-range at line 1, column 4");
    assert_eq!(fault("Black h8 White i8 White i9"), "syntax at line 1, column 25");
    for text in [
        "h8 i9 jj g7",
        "h8\ni9\njj\ng7",
        "hh8\ni9",
        "h8 i9 10 g7",
        "h8 i9\njj",
        "h8 (best)\ni9 j10",
        "1. h8 2. i9 4. g7",
        "1. h8 2.",
    ] {
        assert_eq!(warnings(&read(text)), ["skipped-text"], "{text}");
    }
}

#[test]
fn text_that_is_no_record() {
    for text in [
        "",
        " \n",
        "Dear Ann,\nsee you at 8.",
        "{\"a\": 1}",
        "<h1>Hello there</h1>",
        "\u{89}PNG\r\n\x1A\n\0\0",
    ] {
        assert_eq!(fault(text), "not-a-record", "{text}");
    }
}

#[test]
fn a_game_on_each_line() {
    let games = read_all("h8 i9 j10\nh8 h9 h10\n");
    assert_eq!(games.iter().map(moves).collect::<Vec<_>>(), ["h8 i9 j10", "h8 h9 h10"]);
    assert_eq!(read_all("One\n1. h8 i9\n\nTwo\n1. a1 b2").len(), 2);
}

#[test]
fn a_gomocup_game() {
    let hints = Hints { file_name: Some("3_0_1_2.psq"), ..Hints::default() };
    let record = read_with(fixture("records/gomocup.psq"), hints);
    assert_eq!(moves(&record), "j11 k12 t1 a19");
    assert_eq!((record.setup().size, record.setup().rule), (20, Rule::Standard));
    assert_eq!([record.info.black, record.info.white, record.info.result], ["Alpha", "Beta", "W+"]);
}

#[test]
fn psq_as_other_programs_save_it() {
    for text in [
        "Piskvorky 15x15 , 0 - 0\n8,8\n9,7\n",
        "Round 2\n\nPISKVORKY 15X15, 0:0, 0\n\n8, 8, 0\n9, 7, 10\n0\n",
        "\"Piskvorky 15x15\";\"11:11\";0\n8;8;0\n;;\n9;7;0\n1;Renju;\n",
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8 i9", vec![]), "{text}");
    }
}

#[test]
fn coordinates_from_zero() {
    let rec = read_with("Ann\nBob\n7,7\n8,6\n", Hints { file_name: Some("old.REC"), ..Hints::default() });
    assert_eq!(moves(&rec), "h8 i9");
    let unnamed = read("7,7\n0,1\n");
    assert_eq!((moves(&unnamed).as_str(), warnings(&unnamed)), ("h8 a14", vec!["zero-based"]));
}

#[test]
fn psq_faults_are_located() {
    let psq = |rest| fault(format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{rest}"));
    assert_eq!(psq("23,1,0\n"), "out-of-range at line 3, column 1");
    assert_eq!(psq("0,1,0\n"), "out-of-range at line 3, column 1");
    assert_eq!(psq("9,x,0\n7,7,0\n"), "syntax at line 3, column 1");
    for cut in ["12", "12,", "12,1"] {
        assert_eq!(psq(cut), "truncated at line 3, column 1");
    }
    assert_eq!(fault("Piskvorky 20x15, 0:0, 0\n"), "out-of-range at line 1, column 1");
}

#[test]
fn playok_seats_become_colours() {
    let games = read_all(fixture("records/playok.txt"));
    let seen: Vec<_> =
        games.iter().map(|game| (moves(game), &*game.info.black, &*game.info.result)).collect();
    assert_eq!(
        seen,
        [
            ("h8 i9 j10 black g7 h9".into(), "bob", "W+"),
            ("h8 i9 j10 white g7 h9".into(), "ann", "W+"),
            ("h8 i9 j10 add-two g7 h9 white a1".into(), "bob", "W+"),
        ]
    );
    assert_eq!((games[0].setup().opening, games[0].setup().rule), (Opening::Swap2, Rule::Standard));
    assert_eq!(warnings(&read("[Event \"?\"]\n[Result \"1-0\"]\n\n1. h8 i1")), ["cut-short"]);
    assert_eq!(fault("[Event \"?\"]\n[Resu"), "truncated at line 2, column 1");
}

#[test]
fn opening_lists_count_from_the_centre() {
    let openings = read_all(fixture("records/openings.txt"));
    assert_eq!(openings.iter().map(moves).collect::<Vec<_>>(), ["h8 i9 f5", "m3 n2"]);
    assert_eq!(read("9,9, -10,-10").setup().size, 20);
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    let code = |text, format| read(text).write(format).unwrap_err().code();
    assert_eq!(code("(;AB[aa])", Format::Moves), "unrepresentable");
    assert_eq!(code("(;W[aa])", Format::Psq), "unrepresentable");
    assert_eq!(code("h8 pass", Format::Psq), "unrepresentable");
    assert_eq!(code("h8", Format::Lib), "unrepresentable");
}

#[test]
fn a_picture_is_refused_as_one() {
    let pictures: [&[u8]; 6] = [
        b"\x89PNG\r\n\x1A\n(;B[zz]",
        b"\xFF\xD8\xFF\xE0\0\x10JFIF",
        b"GIF89a\x01\0",
        b"RIFF\x24\0\0\0WEBPVP8 ",
        b"\0\0\0\x18ftypheic",
        b"<?xml version=\"1.0\"?>\n<svg><path d=\"M1 1h8v9h8\"/></svg>",
    ];
    for picture in pictures {
        assert_eq!(fault(picture), "picture", "{picture:?}");
    }
}

#[test]
fn a_colour_in_brackets_after_each_move_is_its_label() {
    let record = crate::read("H8 (Black)\nI9 (White)\nJ10 (Black)");
    assert_eq!((record.main_line().notation().as_str(), record.warnings()), ("h8 i9 j10", &[][..]));
}
