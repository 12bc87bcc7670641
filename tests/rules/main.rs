//! Tests of the rules, through the crate's public interface.

mod corpus;
mod fives;
mod game;
mod omok;
mod openings;
mod properties;
mod protocols;
mod renju;
mod symmetry;
mod tangles;
mod tournament_openings;

use gomoku::rules::{Game, Point, Rule, Setup, Stone};

/// A named point of the usual board.
fn at(name: &str) -> Point {
    Point::parse(name, 15).unwrap()
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(at).collect()
}

fn played(rule: Rule, moves: &str) -> Game {
    Game::from_notation(Setup::new(15, rule), moves).unwrap()
}

/// A game that starts from these stones, with Black to move.
fn arranged(rule: Rule, black: &str, white: &str) -> Game {
    Game::new(Setup { black: points(black), white: points(white), ..Setup::new(15, rule) }).unwrap()
}

fn winner(game: &Game) -> Option<Stone> {
    game.check_win().and_then(|outcome| outcome.winner)
}
