use gomoku::rules::{Action, Game, Move, Opening, Point, Reason, Rule, Setup, Stage, Stone};

use crate::{arranged, at, played, points, winner};

const BLACK_WINS: &str = "d8 a1 e8 a3 g8 a5 h8 a7 f8";

#[test]
fn nothing_can_be_played_after_the_end() {
    let mut game = played(Rule::Freestyle, BLACK_WINS);
    let before = game.clone();
    for action in [Action::Place { point: at("o1") }, Action::Pass, Action::Resign { stone: Stone::Black }] {
        assert_eq!(game.play(action).unwrap_err().code(), "game-over");
    }
    assert_eq!(game, before);
    assert_eq!((game.phase().stage, game.phase().seat), (Stage::Over, None));
}

#[test]
fn an_undone_stone_no_longer_counts() {
    let mut game = played(Rule::Freestyle, "d8 a1 e8 a3 g8 a5 h8 a7");
    assert!(game.undo() && game.undo());
    game.place(at("f8")).unwrap();
    assert_eq!(game.check_win(), None);
}

#[test]
fn a_new_action_ends_redo_but_a_refused_one_does_not() {
    let mut game = played(Rule::Freestyle, "h8 i9");
    assert!(game.undo());
    assert_eq!(game.place(at("h8")).unwrap_err().code(), "occupied");
    assert_eq!(game.place(Point::new(15, 0)).unwrap_err().code(), "off-board");
    assert!(game.can_redo());
    game.place(at("a1")).unwrap();
    assert!(!game.redo());
    assert!(game.undo() && game.undo() && !game.undo());
}

#[test]
fn two_passes_in_a_row_draw() {
    for &rule in Rule::ALL {
        let mut game = played(rule, "pass h8 pass");
        let stones: Vec<_> = game.moves().map(|Move { stone, point }| (stone, point)).collect();
        assert_eq!(stones, [(Stone::Black, None), (Stone::White, Some(at("h8"))), (Stone::Black, None)]);
        game.pass().unwrap();
        assert_eq!(game.check_win().map(|end| (end.winner, end.reason)), Some((None, Reason::Passes)));
    }
}

#[test]
fn endings_off_the_board_name_the_winner_and_can_be_undone() {
    for (word, won, reason) in [
        ("resign-black", Some(Stone::White), Reason::Resignation),
        ("resign-white", Some(Stone::Black), Reason::Resignation),
        ("timeout-white", Some(Stone::Black), Reason::Timeout),
        ("draw", None, Reason::Agreement),
        ("foul-h8", Some(Stone::White), Reason::Foul),
    ] {
        let mut game = played(Rule::Renju, &format!("f8 a1 g8 a3 h9 a5 h10 a7 {word}"));
        assert_eq!((winner(&game), game.check_win().unwrap().reason), (won, reason));
        assert!(game.notation().ends_with(word));
        assert_eq!(game.moves().count(), 8);
        assert!(game.undo());
        assert_eq!((game.check_win(), game.position().turn()), (None, Stone::Black));
    }
}

#[test]
fn a_set_up_that_already_wins_is_over() {
    assert_eq!(winner(&arranged(Rule::Freestyle, "", "a1 a2 a3 a4 a5")), Some(Stone::White));
    assert_eq!(arranged(Rule::Standard, "", "a1 a2 a3 a4 a5 a6").check_win(), None);
}

#[test]
fn a_bad_set_up_is_refused_with_its_cause() {
    let usual = Setup::default;
    for (setup, cause) in [
        (Setup { size: 4, ..usual() }, "from 5 to 22"),
        (Setup { size: 23, ..usual() }, "from 5 to 22"),
        (Setup { size: 9, black: points("o1"), ..usual() }, "x 14, y 14"),
        (Setup { black: points("h8"), white: points("h8"), ..usual() }, "given twice"),
        (Setup { size: 7, opening: Opening::LongPro, ..usual() }, "at least 8"),
        (Setup { opening: Opening::Swap, black: points("h8"), ..usual() }, "empty board"),
    ] {
        let error = Game::new(setup).unwrap_err();
        assert_eq!(error.code(), "invalid-argument");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn bad_notation_names_the_word_and_its_place() {
    for (text, code, message) in [
        ("h8 h8", "occupied", "action 2: h8 is occupied"),
        ("h8 i9 h16", "off-board", "action 3: the point is off the 15×15 board"),
        ("h264", "off-board", "action 1: the point is off the 15×15 board"),
        ("h8 天元", "invalid-argument", "action 2: \"天元\" is not a point"),
        ("foul-h8", "invalid-argument", "action 1: the point is not forbidden, so it is no foul"),
    ] {
        let error = Game::from_notation(Setup::default(), text).unwrap_err();
        assert_eq!((error.code(), error.to_string().as_str()), (code, message));
    }
}
