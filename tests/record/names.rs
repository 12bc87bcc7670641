//! Players' names above or below typed moves.

use gomoku::record::GameRecord;

use crate::{brought::position, moves, read, read_all, refusal, warnings};

fn players(record: &GameRecord) -> String {
    format!("{}/{}", record.info.black, record.info.white)
}

#[test]
fn a_colour_and_a_colon_give_a_name() {
    for (names, expected) in [
        ("Black: Ann\nWhite: Bob", "Ann/Bob"),
        ("white = Bob\n\nblack = Ann", "Ann/Bob"),
        ("Black: Ann White: Bob", "Ann/Bob"),
        ("Black: Ann vs White: Bob", "Ann/Bob"),
        ("Black player: Ann, White player: Bob, 15x15", "Ann/Bob"),
        ("# Black: Ann\n# White: Bob", "Ann/Bob"),
        ("**Black:** Ann\n**White:** Bob", "Ann/Bob"),
        ("Black (X): Lee,  Ann (1850)\nWhite (O): Mr White", "Lee, Ann (1850)/Mr White"),
        ("Black: Won Lee\nWhite: Renju Master", "Won Lee/Renju Master"),
        ("Black: k9master\nWhite: bob_7", "k9master/bob_7"),
        ("黑方：李白 白方：张三", "李白/张三"),
    ] {
        for text in [format!("{names}\nh8 i9 j10"), format!("1. h8 i9\n2. j10\n\n{names}")] {
            let record = read(&text);
            assert_eq!(
                (players(&record).as_str(), moves(&record).as_str()),
                (expected, "h8 i9 j10"),
                "{text}"
            );
            assert!(record.warnings().is_empty() && record.info.result.is_empty(), "{text}");
            assert!(record.assumed().rule, "{text}");
        }
    }
    for text in ["White: Bob\nh8 i9", "Black: ?\nWhite: Bob\nh8 i9"] {
        assert_eq!(players(&read(text)), "/Bob", "{text}");
    }
}

#[test]
fn every_typed_form_takes_names() {
    for game in ["Black: h8 j9\nWhite: i9", "8,8\n9,7", "778695", ".....\n.X...\n..O..\n.....\n....."] {
        assert_eq!(players(&read(format!("Black: Ann\nWhite: Bob\n{game}"))), "Ann/Bob", "{game}");
    }
    assert_eq!(position(&read("Black: Ann\nWhite: Bob\nBlack: h8 j9\nWhite: i9")), "h8j9/i9 white");
    let record = read(r#"{"black": "Ann", "white": "Bob", "moves": ["h8", "i9", "j10"]}"#);
    assert_eq!((players(&record).as_str(), moves(&record).as_str()), ("Ann/Bob", "h8 i9 j10"));
}

#[test]
fn each_game_has_its_own_names() {
    for text in [
        "Black: Ann\nWhite: Bob\nh8 i9 j10\nBlack: Cy\nWhite: Di\nh8 h9 h10",
        "1. h8 i9\nBlack: Ann\nWhite: Bob\n\n1. h8 h9\nBlack: Cy\nWhite: Di",
    ] {
        let games = read_all(text);
        assert_eq!(games.iter().map(players).collect::<Vec<_>>(), ["Ann/Bob", "Cy/Di"], "{text}");
        assert!(games.iter().all(|game| game.warnings().is_empty()), "{text}");
    }
    assert_eq!(refusal("Black: Ann\nWhite: Bob\nh8 i9\nBlack: Cy\nWhite: Di\ng7 g8").code(), "syntax");
}

#[test]
fn what_else_follows_a_colour_is_no_name() {
    for text in [
        "Black: h8\nWhite: jj",
        "Black: X\nWhite: O\nh8 i9",
        "Black: 5 minutes\nWhite: 3 minutes\nh8 i9",
        "h8 i9\nBlack: won on time\nWhite: lost on time",
    ] {
        assert_eq!(players(&read(text)), "/", "{text}");
    }
    assert_eq!(warnings(&read("Black: h8\nWhite: jj")), ["skipped-text"]);
    assert_eq!(refusal("Black: Ann\nh8 j10\nWhite: Bob\ni9 g7").code(), "syntax");
}
