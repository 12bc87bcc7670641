use std::collections::BTreeSet;

use gomoku::{
    engine::{
        Engine,
        coach::{Coach, Hint, Motive, chance, dangers},
    },
    rules::{
        Action, Error, Game, Opening, Position, Rule, Setup,
        Stone::{Black, White},
    },
};

use crate::{points, position};

fn hint(position: &Position) -> Hint {
    Coach(&mut Engine::new()).hint(&Game::new(position.to_setup()).unwrap()).unwrap()
}

#[test]
fn a_hint_names_its_reason_and_the_stones_concerned() {
    use Motive::*;
    for (rule, turn, black, white, motive, stones, wins_in) in [
        (Rule::Freestyle, Black, "d8 e8 g8 h8 k8", "a1 a2 a3 a4", Five, "d8 e8 g8 h8", Some(1)),
        (Rule::Freestyle, Black, "h8 i8 j8", "a1 a2 a4 a5", BlockFour, "a1 a2 a4 a5", None),
        (Rule::Freestyle, Black, "h8 i8 k8", "a1", OpenFour, "h8 i8 k8", Some(2)),
        (Rule::Freestyle, Black, "e8 f8 g8 h9 h10 h11", "d8 h12", DoubleFour, "e8 f8 g8 h9 h10 h11", Some(2)),
        (Rule::Freestyle, Black, "e8 f8 g8 h9 h10", "d8 c2 d2 e2", FourThree, "e8 f8 g8 h9 h10", Some(3)),
        (Rule::Freestyle, Black, "d8 e8 g10 g11", "f9", DoubleThree, "d8 e8 g10 g11", Some(3)),
        (Rule::Freestyle, Black, "a1 o1", "h8 i9 j10", BlockThree, "h8 i9 j10", None),
        (Rule::Renju, White, "d4 f8 g8 h9 h10", "e5 f6 g7", Trap, "e5 f6 g7", Some(2)),
    ] {
        let hint = hint(&position(rule, turn, black, white));
        let lit: BTreeSet<_> = hint.stones.into_iter().collect();
        assert_eq!((hint.motive, lit, hint.wins_in), (motive, points(stones).into_iter().collect(), wins_in));
    }
}

#[test]
fn a_hint_obeys_the_opening_and_ends_with_the_game() {
    let mut engine = Engine::new();
    let mut game = Game::new(Setup { opening: Opening::Swap, ..Setup::default() }).unwrap();
    for _ in 0..4 {
        let hint = Coach(&mut engine).hint(&game).unwrap();
        assert_eq!(hint.motive, Motive::Opening);
        game.play(hint.action).unwrap();
    }
    assert!(matches!(game.history()[3], Action::Choose { .. }));
    game.resign(Black).unwrap();
    assert_eq!(Coach(&mut engine).hint(&game), Err(Error::GameOver));
}

#[test]
fn dangers_are_marked_for_both_sides_but_not_where_forbidden() {
    let marks = |rule| {
        let dangers = dangers(&position(rule, White, "d8 e8 g10 g11", "l2 l3 l5"));
        dangers.iter().map(|it| (it.point.name(15), it.stone, it.motive)).collect::<Vec<_>>()
    };
    let three = ("l4".to_owned(), White, Motive::OpenFour);
    let fork = ("g8".to_owned(), Black, Motive::DoubleThree);
    assert_eq!(marks(Rule::Freestyle), [three.clone(), fork]);
    assert_eq!(marks(Rule::Renju), [three]);
}

#[test]
fn a_puzzle_move_that_wins_slowly_is_told_of_the_quicker_win() {
    let judge = |played: &str| {
        let position = position(Rule::Freestyle, White, &format!("h8 i8 j8 d3 d4 d5 {played}"), "f9 a15");
        Coach(&mut Engine::new()).judge(&position, points(played)[0]).unwrap()
    };
    let corner = judge("a1");
    assert_eq!((corner.loses_in, corner.quicker.unwrap().wins_in), (Some(2), Some(2)));
    for best in ["g8", "k8", "d2"] {
        assert_eq!((judge(best).loses_in, judge(best).quicker), (Some(1), None));
    }
    let other_side = position(Rule::Freestyle, White, "h8", "a1");
    let refusal = Coach(&mut Engine::new()).judge(&other_side, points("a1")[0]).unwrap_err();
    assert_eq!(refusal.code(), "invalid-argument");
}

#[test]
fn the_defender_holds_out_longest_or_escapes() {
    let mut engine = Engine::new();
    let mut defend =
        |black, white| Coach(&mut engine).defend(&position(Rule::Freestyle, White, black, white)).unwrap();
    assert_eq!(defend("d8 e8 g8 g10 g11", "f9").loses_in, Some(2));
    // A four puts the end off by a move.
    let spite = defend("d8 e8 g8 g10 g11 j1", "f9 k1 l1 m1");
    assert!(spite.loses_in == Some(3) && points("n1 o1").contains(&spite.point.unwrap()));
    let escape = defend("h8 i8 j8", "h9 i7");
    assert!(escape.loses_in.is_none() && points("g8 k8").contains(&escape.point.unwrap()));
}

#[test]
fn a_defence_that_fails_is_shown_the_win_that_it_allows() {
    let mut engine = Engine::new();
    let coach = Coach(&mut engine);
    let after = |black, reply: &str| position(Rule::Freestyle, Black, black, &format!("a1 a15 {reply}"));
    let [holds, fails] = ["g8", "o15"].map(|reply| after("h8 i8 j8", reply));
    assert_eq!(coach.punish(&holds).unwrap(), None);
    assert_eq!(coach.punish(&fails).unwrap().unwrap().wins_in, Some(2));
    // Either end stops the three, but k8 leaves a fork on g8.
    let wrong_end = after("h8 i8 j8 g9 g10", "k8");
    let win = coach.punish(&wrong_end).unwrap().unwrap();
    assert_eq!((win.wins_in, crate::winner_after(&wrong_end, &win.line)), (Some(3), Some(Black)));
    let won = after("h8 i8 j8 k8 l8", "o15");
    assert_eq!(coach.punish(&won).unwrap_err().code(), "game-over");
}

#[test]
fn only_a_proof_is_certain() {
    assert_eq!([chance(-29_990), chance(0), chance(29_990)], [0.0, 0.5, 1.0]);
    assert!(chance(4_000) < 1.0 && chance(-5_000) > 0.0);
}
