//! The forms that other programs and sites write, as their writers vary them.

use gomoku::{
    record::{Format, GameRecord},
    rules::{Point, Rule, Stone},
};

use crate::{fault, moves, read, read_all, refusal, warnings};

#[track_caller]
fn assert_all_read(texts: &[&str], expected: &str) {
    for text in texts {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), (expected, vec![]), "{text}");
    }
}

/// Black's stones, White's, and who moves.
pub fn position(record: &GameRecord) -> String {
    let setup = record.setup();
    let names = |points: &[Point]| points.iter().map(|point| point.name(setup.size)).collect::<String>();
    format!("{}/{} {}", names(&setup.black), names(&setup.white), setup.turn)
}

#[test]
fn c5_with_any_part_of_its_header() {
    assert_all_read(
        &[
            "{[C5][甲][乙][先手胜][2020.01.01 10:00 某地][CCGC];B(H,8);W(I,9);B(J,10)}",
            "{[C5][甲][乙]平局[2020-1-1 9:5][];B(H,8);W(I,9);B(J,10);}",
            "[C5][甲][乙];B(H,8)MARK[1];W(I,9)MARK[-1];B(J,10)",
            "B(h, 8); W(i, 9); B(j, 10)",
            "第一局\n｛[C5][甲][乙]；\nB（H，8）；\nW（I，9）；\nB（J，10）\n｝\n完",
        ],
        "h8 i9 j10",
    );
    let games = read_all("{[C5][甲][乙][后手胜][2020.01.02 某地][杯];B(H,8)}\n{[C5][丙][丁][和棋];B(A,1)}");
    let facts = |game: &GameRecord| {
        let info = &game.info;
        [&info.black, &info.white, &info.result, &info.date, &info.event].map(String::as_str).join("|")
    };
    assert_eq!(games.iter().map(facts).collect::<Vec<_>>(), ["甲|乙|W+|2020-01-02|杯", "丙|丁|0||"]);
}

#[test]
fn c5_faults() {
    assert_eq!(fault("{[C5];B(H,8);W(I,9);W(J,9)}"), "syntax at line 1, column 21");
    assert_eq!(fault("{[C5];B(H,8);W(I,);B(J,9)}"), "syntax at line 1, column 14");
    assert_eq!(fault("{[C5];B(H,);W(I,9)}"), "syntax at line 1, column 7");
    assert_eq!(fault("{[C5];B(H,16)}"), "out-of-range at line 1, column 7");
    assert_eq!(fault("{[C5];B(H,8);W(I"), "truncated at line 1, column 14");
    assert_eq!(warnings(&read("{[C5];B(H,8);")), ["cut-short"]);
}

#[test]
fn a_yixin_save_has_its_size_and_puts_the_row_first() {
    assert_all_read(&["20\n20\n2\n9 10\n0 1\n", "Game 1\n20,\n20,\n2,\n9,10\n\n0,1"], "k11 b20");
    assert_all_read(&["15\n15\n0\n"], "");
    assert_eq!(fault("15\n15\n3\n7 7\n"), "truncated at line 5, column 1");
    assert_eq!(fault("15\n15\n1\n7 7\n8 8"), "syntax at line 5, column 1");
    assert_eq!(fault("15\n20\n1\n7 7"), "out-of-range at line 1, column 1");
}

#[test]
fn a_protocol_block_is_moves_if_its_owners_alternate() {
    assert_all_read(
        &[
            "yxboard\n7,7,1\n8,6,2\ndone",
            "BOARD 7,7,2 8,6,1 DONE",
            "SWAP2BOARD\n7,7\n8,6\nDONE",
            "putpos h8i9",
        ],
        "h8 i9",
    );
    let record = read("START 20\nOK\nINFO rule 1\nINFO timeout_turn 5000\nBOARD\n0,0,1\n1,1,2\n2,2,2\nDONE");
    assert_eq!((position(&record).as_str(), record.setup().rule), ("b19c18/a20 white", Rule::Standard));
    assert_eq!(warnings(&read("BOARD\n7,7,1\nDONE\nTURN 8,8")), ["skipped-text"]);
    assert_eq!(fault("BOARD\n7,7,1\n8,8,2"), "truncated at line 1, column 1");
    assert_eq!(fault("BOARD\n7,7,3\nDONE"), "syntax at line 2, column 1");
}

#[test]
fn lists_of_stones_are_a_position() {
    for text in [
        "H8,J9/I9",
        "A puzzle\nh8j9 / i9",
        "{H8J9}{I9}",
        "&H8J9&I9&15&0",
        "Black: h8 j9\nWhite: i9",
        "White stones: i9; black stones: h8, j9",
        "黑棋：h8、j9\n白棋：i9",
        "https://example.org/#b:H8J9,w:I9",
        "https://example.org/board?black=h8,j9&white=i9",
    ] {
        let record = read(text);
        assert_eq!((position(&record).as_str(), moves(&record).as_str()), ("h8j9/i9 white", ""), "{text}");
    }
    assert_eq!(position(&read("Turn: black\nBlack: h8 j9\nWhite: i9")), "h8j9/i9 black");
    let record = read("A1B2\n{H8}{}");
    assert_eq!((position(&record).as_str(), moves(&record).as_str()), ("h8/ black", "a1 b2"));
    assert_all_read(&["H8I9J10\n{}{}", "h8/i9/j10", "h8i9j10/", "h8/i9\nj10"], "h8 i9 j10");
}

#[test]
fn diagrams_with_any_signs_labels_and_frame() {
    for text in [
        ".....\n.X...\n..O..\n...X.\n.....",
        "-----\n-x---\n--o--\n---x-\n-----",
        "Puzzle\n-----\n  a b c d e\n5 _ _ _ _ _\n4 _ X _ _ _\n3 _ _ O _ _\n2 _ _ _(X)_\n1 _ _ _ _ _",
        "  +-----------+\n5 | . . . . . |\n4 | . B . . . |\n3 | . . W . . |\n2 | . . . B . |\n1 | . . . . . |\n  +-----------+",
        "  0 1 2 3 4\n0 ┌┬┬┬┐\n1 ├●┼┼┤\n2 ├┼○┼┤\n3 ├┼┼●┤\n4 └┴┴┴┘",
    ] {
        let record = read(text);
        assert_eq!((record.setup().size, position(&record).as_str()), (5, "b4d2/c3 white"), "{text}");
    }
    let array = format!("[1, 2, 0, 0, 0, 0, 0, 0, 1],\n{}", "[0, 0, 0, 0, 0, 0, 0, 0, 0],\n".repeat(8));
    assert_eq!(position(&read(array)), "a9i9/b9 white");
    assert_eq!(fault(".....\n.X...\n..O...\n.....\n....."), "syntax at line 3, column 1");
    assert_eq!(fault("......\n.X....\n..O...\n......\n......"), "syntax at line 1, column 1");
    assert_eq!(fault("9 .....\n8 .X...\n7 .....\n6 .....\n5 ....."), "syntax at line 1, column 1");
}

#[test]
fn links_of_other_sites() {
    assert_all_read(
        &[
            "https://example.org/renju.html#H8I9J10&&&15&0",
            "https://example.org/renju.html#H8I9J10%%%15%0",
            "#H8I9J10&amp;&amp;&amp;15&amp;0",
            "https://example.org/#gid:12,g:H8I9J10,c:2,p:A1",
            "https://example.org/#g%3AH8I9J10%2Cc%3A2",
            "https://v1.renjuportal.com/board/?mv=778695",
            "https://www.playok.com/p/?g=gm+h8i9j10#2",
            "https://www.playok.com/p/?g=gm%2Bh8i9j10",
            "https://www.playok.com/p/?g=gm.W0V2ZW50ICI_Il0KMS4gaDggaTkgMi4gajEw#1",
            "Look (https://example.org/v2/play?id=7&moves=h8,i9,j10&lang=en).",
            "example.org/#h8i9j10",
            "https://example.org/game/h8-i9-j10",
        ],
        "h8 i9 j10",
    );
    assert_eq!(position(&read("https://example.org/#b:H8,w:H9")), "h8/h9 black");
    assert_eq!(position(&read("https://example.org/#g:H8,o:i,b:A1")), "a1/ white");
    assert_eq!(
        read("https://example.org/#J10&&&19&0").nodes()[1].action.unwrap().point(),
        Some(Point::new(9, 9))
    );
    assert_eq!(fault("see https://renjuportal.com/board?mvs=77f6"), "out-of-range at line 1, column 5");
    for address in ["https://www.playok.com/p/?g=gm148862421.txt", "https://example.org/a1B2c3"] {
        assert!(refusal(address).to_string().starts_with("the link holds no moves"), "{address}");
    }
}

#[test]
fn a_bdt_file_has_a_game_on_each_line() {
    let games = read_all("Cup=[Ann,Bob,+,888997,G9,R,short]\nCup=[Bob,Ann,=,880089,,,]\n");
    assert_eq!(games.iter().map(moves).collect::<Vec<_>>(), ["h8 h9 i7", "h8 pass h9"]);
    assert_eq!(
        (games[0].info.result.as_str(), games[0].nodes()[0].comment.as_str()),
        ("B+", "5A: G9\nshort")
    );
}

#[test]
fn dashes_from_playok_are_never_a_pass() {
    assert_all_read(&["[Event \"?\"]\n1. h8 i9 2. -- j10", "playok.com/p/?g=gm+h8+i9+--+j10"], "h8 i9 j10");
    assert_all_read(&["1. h8 i9 2. j10 black 3. a1 a2 4. -- a3"], "h8 i9 j10 black a1 a2 a3");
}

#[test]
fn a_psq_names_its_players_as_people() {
    let mut record = read("h8 i9");
    record.info.black = "Ann Lee".into();
    let text = record.write(Format::Psq).unwrap();
    assert!(text.ends_with("9,7,0\r\nhomo-1 Ann Lee\r\nhomo-2\r\n-1\r\n0,Freestyle\r\n"), "{text}");
    assert_eq!(read(text).info, record.info);
    let earlier = read("Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nBlack\r\nBob\r\n-1\r\n0,Freestyle\r\n");
    assert_eq!((&*earlier.info.black, &*earlier.info.white, earlier.setup().turn), ("", "Bob", Stone::Black));
}
