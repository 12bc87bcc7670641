//! The shapes of typed text, as people and programs vary them.

use gomoku::{
    record::{Answers, Collection, Hints},
    rules::Stone,
};

use crate::{fault, left_out, moves, other_programs::position, read, read_all, warnings};

#[test]
fn colours_label_stones_and_moves_in_every_language() {
    for (black, white) in [
        ("Black", "WHITE"),
        ("Černý", "Bílý"),
        ("Czarne", "Białe"),
        ("Чёрные", "Белые"),
        ("Quân đen", "Trắng"),
        ("黑棋", "白棋"),
        ("黑", "白"),
        ("黒", "白"),
        ("흑", "백"),
        ("●", "○"),
    ] {
        let stones = read(format!("{white}: I9\n{black}: H8, J9"));
        assert_eq!((position(&stones).as_str(), warnings(&stones)), ("h8j9/i9 white", vec![]), "{black}");
        for text in [
            format!("1. {black} H8\n2. {white} I9\n3. {black} J9"),
            format!("H8 ({black})\nI9 ({white})\nJ9 ({black})"),
            format!("H8,{black}\nI9,{white}\nJ9,{black}"),
        ] {
            let record = read(&text);
            assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8 i9 j9", vec![]), "{text}");
        }
    }
}

#[test]
fn the_caller_says_who_moves_unless_the_text_does() {
    let mut answers = Answers::default();
    answers.turn = Some(Stone::Black);
    for (text, turn, is_assumed) in [
        ("Black: h8 j9\nWhite: i9", Stone::Black, true),
        (".....\n.●●..\n..○..\n.....\n.....", Stone::Black, true),
        ("Turn: white\nH8,J9/I9", Stone::White, false),
    ] {
        let games = Collection::read_with(text.as_bytes(), &Hints::default(), answers, |_| {}).unwrap();
        let record = games.games()[0].record();
        assert_eq!((record.setup().turn, record.assumed().turn), (turn, is_assumed), "{text}");
    }
}

#[test]
fn a_winner_may_stand_before_each_game() {
    let games = read_all("white,h8,i9,j10\nblack,h8,h9,j7\ndraw,g7,h8,h9\nunknown,h8,i9,h6");
    let seen: Vec<_> = games.iter().map(|game| format!("{} {}", moves(game), game.info.result)).collect();
    assert_eq!(seen, ["h8 i9 j10 W+", "h8 h9 j7 B+", "g7 h8 h9 0", "h8 i9 h6 "]);
    assert!(games.iter().all(|game| game.warnings().is_empty()));
}

#[test]
fn moves_after_stone_lists_do_not_join_them() {
    let record = read("Black: h8 j9\nWhite: i9\nMoves: k8 k9");
    assert_eq!((position(&record).as_str(), warnings(&record)), ("h8j9/i9 white", vec!["skipped-text"]));
}

#[test]
fn diagrams_may_draw_their_lines() {
    for text in [
        "┌─┬─┬─┬─┐\n│ │ │ │ │\n├─●─┼─┼─┤\n│ │ │ │ │\n├─┼─○─┼─┤\n├─┼─┼─●─┤\n└─┴─┴─┴─┘\nA B C D E",
        "5 +--+--+--+--+\n4 +--B--+--+--+\n3 +--+--W--+--+\n2 +--+--+--B--+\n1 +--+--+--+--+",
    ] {
        let record = read(text);
        assert_eq!((position(&record).as_str(), warnings(&record)), ("b4d2/c3 white", vec![]), "{text}");
    }
}

#[test]
fn against_minus_one_a_one_is_black_unless_it_has_fewer_stones() {
    let array = |row: &str| {
        read(format!("[[{row} 0. 0. 0. 0. 0. 0.]\n{}]", "[0. 0. 0. 0. 0. 0. 0. 0. 0.]\n".repeat(8)))
    };
    let usual = array("1. -1. 1.");
    let turned = array("-1. 1. -1.");
    assert_eq!((position(&usual).as_str(), warnings(&usual)), ("a9c9/b9 white", vec![]));
    assert_eq!((position(&turned).as_str(), warnings(&turned)), ("a9c9/b9 white", vec!["ambiguous"]));
}

#[test]
fn a_table_takes_only_the_columns_that_its_heading_names() {
    for (text, codes) in [
        ("Note,X,Y\n\"good, or 7,7\",8,8\ni8 is safer,9,7\n,10,6", &["ambiguous"][..]),
        ("Note\tX\tY\n\t8\t8\n\t9\t7\nlast\t10\t6", &["ambiguous"]),
        ("No;Col;Row;Note\n1;H;8;\n2;I;9;not h7\n3;J;10;", &[]),
        ("No,Move,Time,Note\n1,h8,0.5,\n2,i9,12,not h7\n3,j10,3,", &[]),
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), &warnings(&record)[..]), ("h8 i9 j10", codes), "{text}");
    }
    assert_eq!(fault("player,x,y\nblack,8,8\nblack,9,7"), "syntax at line 3, column 1");
}

#[test]
fn a_heading_that_its_rows_do_not_bear_out_is_quoted() {
    for text in [
        "No\tMove\n3\tj8\n2\ti9\n1\th8",
        "| # | Move |\n|---|---|\n| 2 | g7 |\n| 1 | h8 |",
        "No\tMove\n1\th8\n10\tk4\n2\ti9\n3\tj8",
        "No\tMove\n1\th8\n2\ti9\n4\ti8\n5\th7",
        "Zug;Move\n5.;h8\n6.;i9",
        "Move,Ply\nh8,1\ng7,3\nf6,2",
        "No,X,Y\n2,9,7\n1,8,8",
        "Game,No,Move\n1,1,h8\n1,2,i9\n1,3,j8\n2,1,g7\n2,2,h7",
        "No\tWhite\tBlack\n1\ti9\th8\n2\ti8\tj8",
        "Black\tWhite\nh8\ti9\nj8\t\nh7\t",
        "Black,White\nh8,g7\n,f6",
        "Black White\nh8 g7\nf6\ne5",
        "Game 1\tGame 2\nh8\tg7\ni9\tf6",
        "Mine  Best\nh8    g7\ni9    f6",
        "Move\tBest\nh8\tg7\ni9\tf6",
        "Move,Best\nh8,\ni9,f6",
    ] {
        let heading = text.lines().next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(left_out(&read(text)), [heading], "{text}");
    }
    for text in [
        "Game,No,Time,Move\n7,0,12,h8\n7,1,3,i9\n7,2,40,j10",
        "No,Player,Move\n1,black,h8\n1,white,i9\n2,black,j10",
        "| No | Black | White |\n|:--|:--|:--|\n| 1 | h8 | i9 |\n| 2 | j10 | |",
        "Black\tWhite\nh8\ti9\nj10",
        "Prague, last round\nh8, i9\nj10",
        "My game,,\nh8,i9,\nj10,,",
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), warnings(&record)), ("h8 i9 j10", vec![]), "{text}");
    }
}
