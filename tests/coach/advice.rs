use std::collections::BTreeSet;

use gomoku::{
    engine::{
        Engine,
        coach::{Coach, Flaw, Hint, Motive, Review, chance, dangers},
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

fn review(setup: Setup, moves: &str) -> Review {
    let mut progress = 0.0;
    let mut report = |review: &Review| {
        assert!((progress..1.0).contains(&review.progress));
        progress = review.progress;
    };
    Coach(&mut Engine::new()).review(&Game::from_notation(setup, moves).unwrap(), &mut report).unwrap()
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
    let (three, fork) =
        (("l4".to_owned(), White, Motive::OpenFour), ("g8".to_owned(), Black, Motive::DoubleThree));
    assert_eq!(marks(Rule::Freestyle), [three.clone(), fork]);
    assert_eq!(marks(Rule::Renju), [three]);
}

#[test]
fn analysis_ranks_distinct_moves_and_plays_a_win_out() {
    let fork = position(Rule::Freestyle, Black, "d8 e8 g10 g11", "f9");
    let analysis = Coach(&mut Engine::new()).analyse(&fork, &mut |_| {}).unwrap();
    let firsts: BTreeSet<_> = analysis.suggestions.iter().map(|suggestion| suggestion.point).collect();
    assert_eq!(firsts.len(), 3);
    assert!(analysis.suggestions.is_sorted_by(|a, b| a.chance >= b.chance));
    let mut game = Game::new(fork.to_setup()).unwrap();
    analysis.suggestions[0].line.iter().for_each(|&point| game.place(point).unwrap());
    assert_eq!((game.check_win().unwrap().winner, analysis.suggestions[0].wins_in), (Some(Black), Some(3)));
}

#[test]
fn a_review_finds_the_three_that_went_unblocked() {
    let review = review(Setup::default(), "h8 c2 i9 d2 i7 e2 m13 f2 b2 g2");
    let at = review.turning_point.unwrap();
    let turning = &review.moves[at];
    assert_eq!((at, turning.stone, turning.forced), (6, Black, Some(White)));
    assert!(turning.better.as_ref().is_some_and(|better| better.loses_in.is_none()));
    assert!(review.moves[at..].iter().all(|played| played.forced == Some(White)));
    assert_eq!(review.moves[0].forced, None);
}

#[test]
fn a_review_marks_a_missed_win_and_skips_what_is_no_move() {
    let setup = Setup { opening: Opening::Swap, ..Setup::default() };
    let review = review(setup, "h8 a1 i8 white a15 j8 o1 o15 g8 pass resign-black");
    assert_eq!(
        review.moves.iter().map(|played| played.index).collect::<Vec<_>>(),
        [0, 1, 2, 4, 5, 6, 7, 8, 9]
    );
    assert!(review.moves[..3].iter().all(|played| played.flaw.is_none()));
    let missed = &review.moves[6];
    assert_eq!(missed.better.as_ref().unwrap().wins_in, Some(2));
    assert_eq!(missed.flaw, Some(Flaw::MissedWin));
    assert_eq!(self::review(Setup::default(), "resign-black").moves, []);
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
fn only_a_proof_is_certain() {
    assert_eq!([chance(-29_990), chance(0), chance(29_990)], [0.0, 0.5, 1.0]);
    assert!(chance(4_000) < 1.0 && chance(-5_000) > 0.0);
}
