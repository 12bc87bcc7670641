//! From self-play games to what the weights should predict. Features count through all the sets.

use anyhow::{Context, Result};
use gomoku::{
    engine::{
        board::{Cell, Duty, Grid},
        eval::{self, VALUE_SCALE, features},
        search::score::{is_loss, is_win},
    },
    rules::{Point, Position, Setup},
};

/// How much of a position's target comes from the next position's, rather than from its own score.
const HINDSIGHT: f32 = 0.6;
/// A win that needed no more iterations than this is one that the search sees without an evaluation.
const OBVIOUS_DEPTH: u32 = 4;

pub struct ValueSample {
    /// Each feature, and how often it occurs.
    pub features: Counts,
    /// The mover's chance of winning.
    pub target: f32,
}

pub struct MoveSample {
    /// The features of each candidate, with the search's choice first.
    pub moves: Box<[[u16; 6]]>,
}

#[derive(Default)]
pub struct Samples {
    pub values: Vec<ValueSample>,
    pub moves: Vec<MoveSample>,
}

pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

impl Samples {
    pub fn add_game(&mut self, line: &str) -> Result<()> {
        let mut words = line.split(' ');
        let rule = words.next().context("expected a rule")?.parse()?;
        let size = words.next().context("expected a size")?.parse()?;
        let mut position = Position::new(&Setup::new(size, rule))?;
        let mut grid = Grid::new(&position);
        let mut searched = Vec::new();
        for word in words {
            let mut fields = word.split(':');
            let point = Point::parse(fields.next().unwrap_or_default(), size)?;
            position.place(point)?;
            searched.push(match fields.next().zip(fields.next()) {
                Some((score, depth)) => {
                    Some(self.add_move(&mut grid, point.into(), score.parse()?, depth.parse()?))
                }
                None => None,
            });
            grid.play(point.into());
        }
        // What follows a random move says nothing of the position before it.
        let mut next: Option<f32> = None;
        for entry in searched.into_iter().rev() {
            next = entry.map(|(chance, features)| {
                let target = next.map_or(chance, |next| chance + HINDSIGHT * (1.0 - next - chance));
                self.values.extend(features.map(|features| ValueSample { features, target }));
                target
            });
        }
        Ok(())
    }

    /// Gives the search's chance of winning, and the position's features if its value is worth learning.
    fn add_move(&mut self, grid: &mut Grid, best: Cell, score: i32, depth: u32) -> (f32, Option<Counts>) {
        let chance = logistic(score as f32 / VALUE_SCALE as f32);
        if grid.duty() == Duty::Block || grid.quick_win().is_some() {
            return (chance, None);
        }
        let set = eval::set_for(grid.rule(), grid.turn()) * features::COUNT;
        let in_set = |feature: usize| (set + feature) as u16;
        if !is_loss(score) {
            let others = grid.candidates().into_iter().filter(|&cell| cell != best && grid.is_legal(cell));
            let cells: Vec<_> = [best].into_iter().chain(others).collect();
            let features = features::MoveFeatures::new(grid);
            self.moves.push(MoveSample {
                moves: cells.into_iter().map(|cell| features.of(cell).map(in_set)).collect(),
            });
        }
        let mut all: Vec<_> = features::of_position(grid).map(in_set).collect();
        all.sort_unstable();
        let counts = all.chunk_by(u16::eq).map(|alike| (alike[0], alike.len() as u16));
        (chance, (!is_win(score) || depth > OBVIOUS_DEPTH).then(|| counts.collect()))
    }
}

type Counts = Box<[(u16, u16)]>;
