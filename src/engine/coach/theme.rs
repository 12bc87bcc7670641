//! What a forced win takes, in the terms that players use.

use serde::Serialize;

use super::reason::{Motive, attack, attacking_stones};
use crate::{
    engine::board::{Cell, CellSet, Duty, Grid},
    rules::{Point, Stone, words::words},
};

/// A run has at least this many fours before its five.
const RUN: usize = 3;

/// The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// The first move is the five.
    Five,
    /// The first move is an open four.
    OpenFour,
    /// The first move makes no four or open three, and blocks no four.
    Quiet,
    /// A four's only block is forbidden.
    Trap,
    /// Every move before the five is a four, and there are three or more.
    Fours,
    DoubleFour,
    FourThree,
    DoubleThree,
    /// A win with none of the above.
    Threats,
    /// A defence in which only a four holds.
    CounterFour,
    /// Any other defence.
    Block,
}

words!(Theme, "a theme", {
    Five => "five",
    OpenFour => "open-four",
    Quiet => "quiet",
    Trap => "trap",
    Fours => "fours",
    DoubleFour => "double-four",
    FourThree => "four-three",
    DoubleThree => "double-three",
    Threats => "threats",
    CounterFour => "counter-four",
    Block => "block",
});

/// A shape to name and to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Idea {
    pub theme: Theme,
    /// Whose it is.
    pub side: Stone,
    /// Those that stand already, and take part.
    pub stones: Vec<Point>,
}

impl Idea {
    /// Of a line by which the side to move wins.
    pub(super) fn of(grid: &Grid, line: &[Point]) -> Self {
        let (themes, stones) = read(grid, line);
        Self { theme: themes[0], side: grid.turn(), stones }
    }
}

/// The themes of a line by which the side to move wins. There is at least one.
///
/// ```
/// # use gomoku::{engine::{board::Grid, coach::{Theme, themes}}, rules::{Game, Point, Setup}};
/// let game = Game::from_notation(Setup::default(), "d8 a1 e8 a3 g10 a5 g11 a7")?;
/// let line = ["g8", "f8", "g9", "g7", "g12"].map(|name| Point::parse(name, 15).unwrap());
/// assert_eq!(themes(&Grid::new(game.position()), &line), [Theme::DoubleThree]);
/// # Ok::<(), gomoku::rules::Error>(())
/// ```
pub fn themes(grid: &Grid, line: &[Point]) -> Vec<Theme> {
    read(grid, line).0
}

fn read(start: &Grid, line: &[Point]) -> (Vec<Theme>, Vec<Point>) {
    let mut grid = start.clone();
    let mut motives = Vec::new();
    let mut stones = CellSet::default();
    for (at, &point) in line.iter().enumerate() {
        let cell = Cell::from(point);
        if at % 2 == 0 {
            let motive = attack(&mut grid, cell);
            for stone in motive.map_or(Vec::new(), |motive| attacking_stones(&grid, cell, motive)) {
                stones.insert(stone.into());
            }
            motives.push(motive.unwrap_or(Motive::Quiet));
        }
        if at + 1 < line.len() {
            grid.play(cell);
        }
    }
    let is_four = |motive: &Motive| !matches!(motive, Motive::DoubleThree | Motive::Three | Motive::Quiet);
    let first = motives.first().copied();
    let mut themes = Vec::new();
    for &theme in Theme::ALL {
        let applies = match theme {
            Theme::Five => first == Some(Motive::Five),
            Theme::OpenFour => first == Some(Motive::OpenFour),
            Theme::Quiet => first == Some(Motive::Quiet) && start.duty() != Duty::Block,
            Theme::Trap => motives.contains(&Motive::Trap),
            Theme::Fours => motives.len() > RUN && motives.iter().all(is_four),
            Theme::DoubleFour => motives.contains(&Motive::DoubleFour),
            Theme::FourThree => motives.contains(&Motive::FourThree),
            Theme::DoubleThree => motives.contains(&Motive::DoubleThree),
            Theme::Threats => themes.is_empty(),
            Theme::CounterFour | Theme::Block => false,
        };
        themes.extend(applies.then_some(theme));
    }
    (themes, (stones - start.empty()).into_iter().map(Cell::point).collect())
}
