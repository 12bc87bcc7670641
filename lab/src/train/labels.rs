//! Training targets: from self-play games to what the weights should predict.

use anyhow::{Context, Result};
use gomoku::{
    engine::{
        board::{Cell, Duty, Grid},
        eval::VALUE_SCALE,
        search::score::{is_loss, is_win},
    },
    rules::{Point, Position, Setup},
};

use super::trainable::sigmoid;

/// TD(λ): how much of a position's value target comes from the next position's, rather than from its own score.
const TD_LAMBDA: f32 = 0.7;

/// One position's targets.
pub struct Labels {
    /// The value target: the mover's chance of winning, if that is worth learning.
    pub chance: Option<f32>,
    /// The policy target: the legal candidates, with the search's choice first; none if they all lose.
    pub moves: Vec<Cell>,
}

struct Move {
    point: Point,
    /// The score and depth, unless the move was random.
    search: Option<(i32, u32)>,
}

/// Plays through one line of a games file.
pub fn replay(line: &str, mut each: impl FnMut(&Grid, Labels)) -> Result<()> {
    let mut words = line.split(' ');
    let rule = words.next().context("expected a rule")?.parse()?;
    let size = words.next().context("expected a size")?.parse()?;
    let moves = words.map(|word| read_move(word, size)).collect::<Result<Vec<_>>>()?;
    let mut position = Position::new(&Setup::new(size, rule))?;
    let mut grid = Grid::new(&position);
    for (number, (played, chance)) in moves.iter().zip(chances(&moves)).enumerate() {
        position.place(played.point)?;
        let best = Cell::from(played.point);
        if let Some((score, _)) = played.search
            && grid.duty() != Duty::Block
            && grid.quick_win().is_none()
        {
            let chance = chance.filter(|_| !wins_by_fours(&moves[number..]));
            let others = grid.candidates().into_iter().filter(|&cell| cell != best && grid.is_legal(cell));
            let moves = if is_loss(score) { Vec::new() } else { [best].into_iter().chain(others).collect() };
            each(&grid, Labels { chance, moves });
        }
        grid.play(best);
    }
    Ok(())
}

/// Whether the first move starts a win in which every reply is forced. The search sees that without an evaluation.
fn wins_by_fours(moves: &[Move]) -> bool {
    let is_forced = |reply: &Move| matches!(reply.search, Some((_, 0)));
    moves[0].search.is_some_and(|(score, _)| is_win(score)) && moves.iter().skip(1).step_by(2).all(is_forced)
}

fn read_move(word: &str, size: u8) -> Result<Move> {
    let mut fields = word.split(':');
    let point = Point::parse(fields.next().unwrap_or_default(), size)?;
    let search = match fields.next() {
        Some(score) => Some((score.parse()?, fields.next().context("expected a depth")?.parse()?)),
        None => None,
    };
    Ok(Move { point, search })
}

/// The mover's chance before each searched move. What follows a random move says nothing of what came before it.
fn chances(moves: &[Move]) -> Vec<Option<f32>> {
    let mut next: Option<f32> = None;
    let mut chances = vec![None; moves.len()];
    for (played, chance) in moves.iter().zip(&mut chances).rev() {
        next = played.search.map(|(score, depth)| {
            let own = sigmoid(score as f32 / VALUE_SCALE as f32);
            let lambda = if depth == 0 { 1.0 } else { TD_LAMBDA };
            next.map_or(own, |next| own + lambda * (1.0 - next - own))
        });
        *chance = next;
    }
    chances
}
