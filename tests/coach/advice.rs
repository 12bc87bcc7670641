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
fn only_a_proof_is_certain() {
    assert_eq!([chance(-29_990), chance(0), chance(29_990)], [0.0, 0.5, 1.0]);
    assert!(chance(4_000) < 1.0 && chance(-5_000) > 0.0);
    // A hundredth of a percent shows, so lost moves stay apart.
    let shown = [-5_000, -4_000, -3_000, -2_000, -1_500, -1_100, -1_000]
        .map(|score| (10_000.0 * chance(score)) as u32);
    assert!(shown.is_sorted_by(|a, b| a < b), "{shown:?}");
}
