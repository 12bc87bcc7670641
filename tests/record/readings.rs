//! Content that allows several readings: it says so, and each can be had.

use gomoku::record::{Collection, GameRecord, Hints, Reading, Reading::*};

use crate::{fault, moves, other_programs::position, read, read_all, warnings};

fn readings(text: &str) -> Vec<Reading> {
    let games = Collection::read(text.as_bytes(), &Hints::default(), None, |_| {}).unwrap();
    games.readings().iter().map(|alternative| alternative.reading).collect()
}

fn read_as(text: &str, reading: Reading) -> Vec<GameRecord> {
    Collection::read(text.as_bytes(), &Hints::default(), Some(reading), |_| {}).unwrap().into_iter().collect()
}

#[test]
fn each_reading_of_number_pairs_can_be_picked_and_then_has_no_warning() {
    let text = "(7,7) (8,6) (9,9)";
    assert_eq!(readings(text), [From0, From0RowFirst, From1, From1RowsUp, From1RowFirst]);
    assert_eq!((read(text).reading(), warnings(&read(text))), (Some(From0), vec!["zero-based"]));
    for (reading, expected) in [
        (From0, "h8 i9 j6"),
        (From0RowFirst, "h8 g7 j6"),
        (From1, "g9 h10 i7"),
        (From1RowsUp, "g7 h6 i9"),
        (From1RowFirst, "g9 f8 i7"),
    ] {
        let record = &read_as(text, reading)[0];
        assert_eq!(
            (moves(record).as_str(), record.reading(), warnings(record)),
            (expected, Some(reading), vec![])
        );
    }
}

#[test]
fn readings_that_are_impossible_or_alike_are_not_offered() {
    assert_eq!(readings("7,7\n0,1"), [From0, From0RowFirst]);
    assert_eq!(readings("7,7\n0,0"), []);
    assert_eq!(readings("0,0, -1,2"), []);
}

#[test]
fn a_reading_does_not_override_what_a_file_states() {
    assert_eq!(moves(&read_as("Piskvorky 15x15, 0:0, 0\n8,8,0", From0)[0]), "h8");
}

#[test]
fn pairs_as_programs_and_people_write_them() {
    for text in [
        "8,8\r\n9,7\r\n10,6",
        "8，8\n9，7\n10，6\n",
        "8 8\n9 7\n10 6",
        "8,8 9,7 10,6",
        "8,8;9,7;10,6",
        "[[8,8],[9,7],[10,6]]",
        "[\n [8, 8],\n [9, 7],\n [10, 6]\n]",
        "Moves: (8, 8), (9, 7), (10, 6)",
        "1. 8,8\n2. 9,7\n3. 10,6",
        "1. B(8,8) 2. W(9,7) 3. B(10,6)",
        "x\ty\n8\t8\n9\t7\n10\t6",
        "My game\n\nrow;col\n8;8\n7;9\n6;10",
        "move,player,x,y,time\n1,black,8,8,0.5\n2,white,9,7,1.5\n3,black,10,6,2",
        "| No | X | Y |\n|---|---|---|\n| 1 | 8 | 8 |\n| 2 | 9 | 7 |\n| 3 | 10 | 6 |",
        "手数,列,行\n1,8,8\n2,9,7\n3,10,6",
        ",8.0,8.0\n,9.0,7.0\n,10.0,6.0",
        "1,8,8\n2,9,7\n3,10,6",
        "1,8,8\n2,9,7\n1,10,6",
        "1,8,8,250\n2,9,7,300\n3,10,6,20",
        "8,8,250\n9,7,300\n10,6,20",
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8 i9 j10", vec!["ambiguous"]), "{text}");
    }
}

#[test]
fn a_gap_in_a_table_is_refused_and_a_damaged_end_is_named() {
    assert_eq!(fault("1,8,8\n2,,7\n3,10,6"), "syntax at line 2, column 1");
    assert_eq!(fault("x,y\n#N/A,7\n10,6"), "syntax at line 2, column 1");
    for text in [
        "n/a,8\n9,7\n10,6",
        "8,8\nn/a,7\n10,6",
        "Black: (7,7) (8,8)",
        "8,8 9,7 10",
        "8,8\n9,7\n10,",
        "8,8\n9,7\n10",
        "x,y\n8,8\n9,7\n9,",
    ] {
        assert!(warnings(&read(text)).contains(&"skipped-text"), "{text}");
    }
}

#[test]
fn only_a_whole_game_in_piskvorks_own_lines_is_taken_for_a_psq() {
    let game = |from: usize| -> String {
        (0..24).map(|n| format!("{},{}\n", from + n * 2 % 7, from + n / 7 * 2)).collect()
    };
    assert_eq!(read(game(8)).reading(), None);
    assert_eq!(read(game(7)).reading(), Some(From0));
    assert_eq!(read(game(8).replace(',', ";")).reading(), Some(From1));
    assert_eq!(read("8,8,0\n9,7,0\n-1\n1,Renju").reading(), None);
}

#[test]
fn bare_hex_counts_from_either_corner() {
    assert_eq!(readings("888997"), [HexFrom1, HexFrom0]);
    assert_eq!((moves(&read("778695A7")), readings("778695A7")[0]), ("h8 i9 j10 k8".into(), HexFrom0));
    assert_eq!(moves(&read("a1b2c3")), "a1 b2 c3");
    assert_eq!(moves(&read("123456\nh8 i9")), "h8 i9");
    assert_eq!(fault("8889979"), "truncated at line 1, column 7");
}

#[test]
fn lines_of_moves_are_one_game_or_several() {
    let text = "h8i9j10\ng7g8g9";
    assert_eq!(
        (moves(&read(text)).as_str(), warnings(&read(text))),
        ("h8 i9 j10 g7 g8 g9", vec!["ambiguous"])
    );
    assert_eq!(read_as(text, GamePerLine).iter().map(moves).collect::<Vec<_>>(), ["h8 i9 j10", "g7 g8 g9"]);
    for apart in ["h7i8h5h8j8\nh8i9j10\ng7h8f6", "a1 b1 a2 b2 a3 b3 a4 b4 a5\nh8 i9 j10"] {
        assert_eq!(readings(apart), [GamePerLine, OneGame]);
        assert!(read_all(apart).iter().all(|game| warnings(game) == ["ambiguous"]));
    }
    assert_eq!(readings("h8 i9 j10\nh8 h9 h10"), []);
}

#[test]
fn in_a_diagram_black_is_likelier_to_have_more_stones() {
    let diagram = |row: &str| format!(".....\n{row}\n.....\n.....\n.....");
    assert_eq!(readings(&diagram("XO.X.")), [XBlack, OBlack]);
    assert_eq!(readings(&diagram("ox.o.")), [OBlack, XBlack]);
    assert_eq!(readings(&diagram("●○.●.")), []);
    assert_eq!(read_as(&diagram("XO.X."), OBlack)[0].setup().black.len(), 1);
}

#[test]
fn pairs_listed_for_x_and_o_are_a_position_whose_colours_stay_in_doubt() {
    for text in [
        "X: (8,8) (10,6) (9,9)\nO: (9,7) (7,9)",
        "o: 9,7 7,9 x: 8,8 10,6 9,9",
        "O stones: 8,8; 10,6; 9,9\nX stones: 9,7; 7,9",
        r#"{"X": [[8,8],[10,6],[9,9]], "O": [[9,7],[7,9]]}"#,
    ] {
        let record = &read_as(text, From1)[0];
        assert_eq!(
            (position(record).as_str(), warnings(record)),
            ("h8j10i7/i9g7 white", vec!["ambiguous"]),
            "{text}"
        );
    }
    for text in
        ["Black (O): 8,8 10,6\nWhite (X): 9,7", "Black O: 8,8 10,6\nWhite X: 9,7", "● 8,8 10,6\n○ 9,7"]
    {
        let record = &read_as(text, From1)[0];
        assert_eq!((position(record).as_str(), warnings(record)), ("h8j10/i9 white", vec![]), "{text}");
    }
    for text in ["X: (7,7) (8,8)", "X: (7,7) (8,8) O: (1,1) X: (2,2)"] {
        assert!(warnings(&read(text)).contains(&"skipped-text"), "{text}");
    }
}

#[test]
fn pairs_labelled_one_by_one_are_moves() {
    for text in [
        "X: 8,8\nO: 9,7\nX: 10,6",
        "1. O 8,8 2. X 9,7 3. O 10,6",
        "X 8 8 O 9 7 X 10 6",
        "X:(8,8) O:(9,7) X:(10,6)",
        "Black: 8 8\nWhite: 9 7\nBlack: 10 6",
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8 i9 j10", vec!["ambiguous"]), "{text}");
    }
    assert_eq!(fault("X: 8,8\nO: 9,7\nO: 10,6"), "syntax at line 3, column 4");
}

#[test]
fn columns_without_i_are_offered_where_the_points_suggest_it() {
    let five_across_the_gap = "H8 H9 J8 J9 G8 G9 K8 K9 L8";
    assert_eq!(readings(five_across_the_gap), [WithoutI, WithI]);
    assert_eq!(moves(&read_as(five_across_the_gap, WithI)[0]), "h8 h9 j8 j9 g8 g9 k8 k9 l8");
    assert_eq!(
        (moves(&read("h8 j9 p15")).as_str(), readings("h8 j9 p15")),
        ("h8 i9 o15", vec![WithoutI, WithI])
    );
    assert_eq!(readings("h8 j9 h9 j8 h7 j6"), [WithI, WithoutI]);
    for usual in ["h8 j9 g7", "j10 p15", "h8 j9 h9 j8 h7 j6 i8"] {
        assert_eq!(readings(usual), [], "{usual}");
    }
}
