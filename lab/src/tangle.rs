//! A hill climb towards the Renju board whose forbidden points take the most work to find.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use gomoku::{
    engine::random::Random,
    rules::{Board, Point, Position, Rule, Setup},
};

const SIZE: u8 = Board::MAX_SIZE;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A board to start from, as this command prints it. Without it, the board starts empty.
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many changes to try.
    #[arg(long, default_value_t = 10_000)]
    steps: u32,
    /// The same seed gives the same board.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut random = Random::new(args.seed);
    let mut black = args.from.as_ref().map(read).transpose()?.unwrap_or_default();
    let mut most = work(&black)?;
    for _ in 0..args.steps {
        let changed = change(&black, &mut random);
        let trials = work(&changed)?;
        if trials >= most {
            black = changed;
            most = trials;
        }
    }
    black.sort();
    println!("{}", black.iter().map(|point| point.name(SIZE)).collect::<Vec<_>>().join(" "));
    eprintln!("{most} trials");
    Ok(())
}

fn read(path: &PathBuf) -> Result<Vec<Point>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.split_whitespace().map(|name| Point::parse(name, SIZE)).collect::<Result<_, _>>()?)
}

/// Adds or removes up to three stones that lie close together.
fn change(black: &[Point], random: &mut Random) -> Vec<Point> {
    let mut black = black.to_vec();
    let corner = [(); 2].map(|()| random.below(usize::from(SIZE) - 2));
    for _ in 0..=random.below(3) {
        let [x, y] = corner.map(|start| (start + random.below(3)) as u8);
        match black.iter().position(|&stone| stone == Point::new(x, y)) {
            Some(index) => _ = black.swap_remove(index),
            None => black.push(Point::new(x, y)),
        }
    }
    black
}

/// The trials for all points together; 0 if the game is over.
fn work(black: &[Point]) -> Result<u32> {
    let position = Position::new(&Setup { black: black.to_vec(), ..Setup::new(SIZE, Rule::Renju) })?;
    if position.outcome().is_some() {
        return Ok(0);
    }
    Ok(position.board().points().map(|point| position.trials(point)).sum())
}
