use gomoku::rules::{Game, NearMissKind, Point, Reason, Rule, Setup, Stone};

use crate::{arranged, at, played, points, winner};

#[test]
fn every_five_wins_whichever_stone_comes_last_along_edges_and_into_corners_too() {
    for size in [5, 6, 15, 22] {
        let on_board = |n: i32| u8::try_from(n).ok().filter(|&n| n < size);
        for start in Game::new(Setup::new(size, Rule::Standard)).unwrap().position().board().points() {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let (x, y) = (i32::from(start.x), i32::from(start.y));
                let five = (0..5).map(|n| Some(Point::new(on_board(x + n * dx)?, on_board(y + n * dy)?)));
                let Some(five) = five.collect::<Option<Vec<_>>>() else { continue };
                for last in 0..5 {
                    let mut black = five.clone();
                    black.remove(last);
                    let mut game = Game::new(Setup { black, ..Setup::new(size, Rule::Standard) }).unwrap();
                    assert_eq!(game.check_win(), None);
                    game.place(five[last]).unwrap();
                    assert_eq!(game.check_win().unwrap().line, five);
                }
            }
        }
    }
}

#[test]
fn a_five_finished_in_the_middle_reports_its_stones() {
    let game = played(Rule::Freestyle, "d8 a1 e8 a3 g8 a5 h8 a7 f8");
    let outcome = game.check_win().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Stone::Black), Reason::Five));
    assert_eq!(outcome.line, points("d8 e8 f8 g8 h8"));
}

#[test]
fn a_neighbour_on_another_axis_does_not_hide_the_five() {
    let mut game = arranged(Rule::Freestyle, "g8 g9 h7 d4 e5 f6 g7", "");
    game.place(at("h8")).unwrap();
    assert_eq!(game.check_win().unwrap().line, points("d4 e5 f6 g7 h8"));
}

#[test]
fn a_line_does_not_wrap_round_the_edge() {
    assert_eq!(played(Rule::Freestyle, "m8 a1 n8 a3 o8 c1 a7 c3 b7").check_win(), None);
}

#[test]
fn the_last_point_wins_if_it_makes_five_and_draws_if_not() {
    let fill = |rows: [&str; 5]| {
        let mut setup = Setup::new(5, Rule::Freestyle);
        for (y, row) in (0..).zip(rows) {
            for (x, cell) in (0..).zip(row.chars()) {
                match cell {
                    'X' => setup.black.push(Point::new(x, y)),
                    'O' => setup.white.push(Point::new(x, y)),
                    _ => {}
                }
            }
        }
        let mut game = Game::new(setup).unwrap();
        game.place(Point::new(4, 0)).unwrap();
        game.check_win().map(|outcome| (outcome.winner, outcome.reason))
    };
    assert_eq!(fill(["XXXX.", "OOXOO", "XOOOX", "OXXXO", "OOXOX"]), Some((Some(Stone::Black), Reason::Five)));
    assert_eq!(fill(["XXOX.", "OOXOO", "XOOOX", "OXXXO", "OXXOX"]), Some((None, Reason::FullBoard)));
}

#[test]
fn each_rule_judges_an_overline_in_its_own_way() {
    let (black, white) = (Some(Stone::Black), Some(Stone::White));
    for (rule, for_black, for_white) in [
        (Rule::Freestyle, Ok(black), white),
        (Rule::Standard, Ok(None), None),
        (Rule::Renju, Err("forbidden"), white),
        (Rule::Caro, Ok(black), white),
        (Rule::CaroExact, Ok(None), None),
        (Rule::Omok, Ok(None), None),
    ] {
        let mut game = arranged(rule, "c8 d8 e8 g8 h8", "c2 d2 e2 g2 h2");
        let mut passed = game.clone();
        let result = game.place(at("f8")).map(|()| winner(&game)).map_err(|error| error.code());
        assert_eq!(result, for_black, "{rule}");
        passed.pass().unwrap();
        passed.place(at("f2")).unwrap();
        assert_eq!(winner(&passed), for_white, "{rule}");
    }
}

#[test]
fn a_five_wins_although_its_last_stone_makes_an_overline_elsewhere() {
    for &rule in Rule::ALL {
        let mut game = arranged(rule, "c8 d8 e8 g8 h8 f4 f5 f6 f7", "");
        game.place(at("f8")).unwrap();
        assert_eq!(winner(&game), Some(Stone::Black), "{rule}");
    }
}

#[test]
fn only_adjacent_enemy_stones_cap_a_caro_five() {
    for rule in [Rule::Caro, Rule::CaroExact] {
        for (black, white, last, wins) in [
            ("d8 e8 f8 g8", "c8 i8", "h8", false),
            ("d8 e8 f8 g8", "c8 j8", "h8", true),
            ("a8 b8 c8 d8", "f8", "e8", true),
        ] {
            let mut game = arranged(rule, black, white);
            game.place(at(last)).unwrap();
            assert_eq!(game.check_win().is_some(), wins, "{rule}: {white}");
        }
    }
}

#[test]
fn a_row_that_does_not_win_is_explained() {
    for (rule, black, white, kind, line) in [
        (Rule::Standard, "c8 d8 e8 g8 h8", "", NearMissKind::Overline, "c8 d8 e8 f8 g8 h8"),
        (Rule::Caro, "d8 e8 g8 h8", "c8 i8", NearMissKind::Capped, "d8 e8 f8 g8 h8"),
    ] {
        let mut game = arranged(rule, black, white);
        game.place(at("f8")).unwrap();
        assert_eq!(game.near_miss().map(|miss| (miss.kind, miss.line)), Some((kind, points(line))));
        game.place(at("a1")).unwrap();
        assert_eq!(game.near_miss(), None);
    }
}
