use gomoku::{
    engine::{
        Engine,
        coach::{Coach, Flaw, Review},
    },
    rules::{
        Game, Opening, Rule, Setup,
        Stone::{Black, White},
    },
};

use crate::{points, winner_after};

fn review(setup: Setup, moves: &str) -> Review {
    let mut progress = 0.0;
    let mut report = |review: &Review| {
        assert!((progress..1.0).contains(&review.progress));
        progress = review.progress;
    };
    let game = Game::from_notation(setup.clone(), moves).unwrap();
    let review = Coach(&mut Engine::new()).review(&game, &mut report).unwrap();
    for played in &review.moves {
        let Some(better) = &played.better else { continue };
        let before = Game::with_history(setup.clone(), &game.history()[..played.index]).unwrap();
        let winner = better.wins_in.map(|_| played.stone).or(better.loses_in.map(|_| !played.stone));
        assert_eq!(winner_after(before.position(), &better.line), winner);
    }
    review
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
fn a_review_shows_a_win_passed_up_and_skips_what_is_no_move() {
    let setup = Setup { opening: Opening::Swap, ..Setup::default() };
    let review = review(setup, "h8 a1 i8 white a15 j8 o1 o15 g8 pass resign-black");
    assert_eq!(
        review.moves.iter().map(|played| played.index).collect::<Vec<_>>(),
        [0, 1, 2, 4, 5, 6, 7, 8, 9]
    );
    assert!(review.moves[..3].iter().all(|played| played.flaw.is_none()));
    let missed = &review.moves[6];
    assert_eq!(missed.better.as_ref().unwrap().wins_in, Some(2));
    // Black is so far ahead that even a move in the corner wins, whether or not the review proves it.
    assert!(matches!(
        (missed.flaw, missed.forced),
        (Some(Flaw::Slower), Some(Black)) | (Some(Flaw::Unclear), None)
    ));
    assert_eq!(self::review(Setup::default(), "resign-black").moves, []);
}

#[test]
fn a_win_that_is_thrown_away_is_missed_and_costs_accuracy() {
    let review = review(Setup::default(), "h8 c2 i8 d2 j8 e2 m13 f2 b2 g2");
    assert_eq!((review.moves[6].flaw, review.turning_point), (Some(Flaw::MissedWin), Some(6)));
    let (black, white) = (review.accuracy.black.unwrap(), review.accuracy.white.unwrap());
    assert!((0.0..=0.75).contains(&black) && (0.0..=1.0).contains(&white));
    assert_eq!(self::review(Setup::default(), "h8 resign-white").accuracy.white, None);
}

#[test]
fn a_move_that_still_wins_is_only_slower() {
    let review = review(Setup::default(), "h8 a1 i8 a3 j8 a5 k8 a7 o1 g8 l8");
    let flaws: Vec<_> = review.moves[6..].iter().map(|played| played.flaw).collect();
    assert_eq!(flaws, [None, None, Some(Flaw::Slower), None, None]);
    assert_eq!(review.moves[8].better.as_ref().unwrap().wins_in, Some(1));
}

#[test]
fn a_failure_to_prove_is_no_missed_win() {
    let moves = "h8 h7 g6 g8 i5 f7 e6 f9 i6 f6 f8 i7 j7 h6 h5 g4 k8 l9 j8 l8 l5";
    let last = review(Setup::new(15, Rule::Renju), moves).moves.pop().unwrap();
    assert!(last.chance > 0.9 && matches!(last.flaw, None | Some(Flaw::Unclear | Flaw::Slower)), "{last:?}");
}

#[test]
fn a_foul_loses_the_game() {
    let review = review(Setup::new(15, Rule::Renju), "h8 a1 i8 a3 j9 a5 j10 a7 foul-j8");
    let foul = &review.moves[8];
    assert_eq!((foul.flaw, foul.point, foul.chance), (Some(Flaw::Foul), Some(points("j8")[0]), 0.0));
    assert_eq!((foul.forced, review.turning_point), (Some(White), Some(8)));
}

#[test]
fn declarations_and_offers_are_no_moves() {
    let setup = Setup { opening: Opening::Soosyrv8, ..Setup::new(15, Rule::Renju) };
    let review = review(setup, "h8 h9 i9 white g7 fifths-2 black offer-i7 offer-i8 i8 j8");
    assert_eq!(review.moves.iter().map(|played| played.index).collect::<Vec<_>>(), [0, 1, 2, 4, 9, 10]);
    assert!(review.moves[..5].iter().all(|played| played.better.is_none()));
}
