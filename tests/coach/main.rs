//! The solver and the coach, held to `rules`.

mod advice;
mod audit;
#[path = "../../lab/src/coach/checker.rs"]
mod checker;
mod exercise;
mod exhaustive;
mod moments;
#[path = "../../lab/src/coach/plain.rs"]
mod plain;
mod questions;
mod review;
mod solver;

use gomoku::rules::{Game, Point, Position, Rule, Setup, Stone};

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| Point::parse(name, 15).unwrap()).collect()
}

fn position(rule: Rule, turn: Stone, black: &str, white: &str) -> Position {
    Position::new(&Setup { black: points(black), white: points(white), turn, ..Setup::new(15, rule) })
        .unwrap()
}

/// Who has won after this line, which must be legal.
fn winner_after(position: &Position, line: &[Point]) -> Option<Stone> {
    let mut game = Game::new(position.to_setup()).unwrap();
    line.iter().for_each(|&point| game.place(point).unwrap());
    game.check_win()?.winner
}
