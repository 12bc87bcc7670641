//! The solver and the coach, held to `rules`.

mod advice;
#[path = "../../lab/src/coach/checker.rs"]
mod checker;
mod exhaustive;
mod solver;

use gomoku::rules::{Point, Position, Rule, Setup, Stone};

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| Point::parse(name, 15).unwrap()).collect()
}

fn position(rule: Rule, turn: Stone, black: &str, white: &str) -> Position {
    Position::new(&Setup { black: points(black), white: points(white), turn, ..Setup::new(15, rule) })
        .unwrap()
}
