//! Contrived Renju boards, on which the test for a double three recurses far.

use gomoku::{
    engine::board::Grid,
    rules::{Error, Game, Point, Rule, Setup},
};

/// Takes seconds if every three is followed up, whether or not the verdict depends on it.
const LATTICE: &str = include_str!("../fixtures/renju/lattice.txt");
/// The worst that `lab tangle` found.
const TANGLE: &str = include_str!("../fixtures/renju/tangle.txt");

fn with_black(stones: &str) -> Game {
    let black = stones.split_whitespace().map(|name| Point::parse(name, 22).unwrap()).collect();
    Game::new(Setup { black, ..Setup::new(22, Rule::Renju) }).unwrap()
}

#[test]
fn the_lattice_gets_every_verdict() {
    let game = with_black(LATTICE);
    assert_eq!(game.try_forbidden(), Ok(game.forbidden()));
    assert_eq!(game.forbidden().len(), 103);
}

#[test]
fn past_the_limit_a_move_is_refused_with_a_code_and_play_goes_on() {
    let mut game = with_black(TANGLE);
    assert_eq!(game.try_forbidden().unwrap_err().code(), "too-complex");
    let position = game.position().clone();
    let point = position.board().points().find(|&point| position.check(point) == Err(Error::TooComplex));
    assert_eq!(game.place(point.unwrap()), Err(Error::TooComplex));
    assert!(game.forbidden().iter().all(|&(other, _)| Some(other) != point));
    game.place(position.legal_points().next().unwrap()).unwrap();
}

#[test]
fn the_engine_gives_up_on_the_same_points_as_the_rules() {
    for game in [with_black(LATTICE), with_black(TANGLE)] {
        let position = game.position();
        let mut grid = Grid::new(game.position());
        for cell in grid.empty() {
            assert_eq!(grid.is_legal(cell), position.check(cell.point()).is_ok(), "{:?}", cell.point());
        }
    }
}
